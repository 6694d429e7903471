"""The loader's SQL, which is in the folder `sql`."""

from importlib.resources import files


def script(name: str) -> str:
    """Give the statements of one file."""
    return files(__package__).joinpath("sql", f"{name}.sql").read_text("utf-8")
