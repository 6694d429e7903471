"""The report's own SQL, which only chooses and counts what the marts have worked out."""

from importlib.resources import files

from polarity_rules.database.connection import Connection


def sql(name: str) -> str:
    """Give the text of a file in sql/."""
    return files(__package__).joinpath("sql", f"{name}.sql").read_text("utf-8")


def set_limits(connection: Connection, **limits: int) -> None:
    """Set the variables that those files read."""
    for name, limit in limits.items():
        connection.execute(f"set variable {name} = {limit:d}")
