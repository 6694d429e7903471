"""Open a database, after checking that it is ours and of a format that this release knows."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError

FORMAT_VERSION = 2
OWN_SCHEMA = "polarity_rules"

Connection = duckdb.DuckDBPyConnection


def connect(spill_folder: Path | None = None) -> Connection:
    """Start an empty DuckDB that downloads nothing, and spills only to the given folder."""
    connection = duckdb.connect(
        config={"autoinstall_known_extensions": False, "temp_directory": str(spill_folder or "")}
    )
    connection.execute("set enable_progress_bar = false")
    # As in profiles.yml, which says why.
    connection.execute("set disabled_optimizers = 'join_order,build_side_probe_side'")
    return connection


def attach(connection: Connection, path: Path, *, writable: bool = False) -> None:
    """Attach a file as `polarity`, whatever it is called, and make it the default."""
    # Small row groups let a scan use every core.
    mode = "row_group_size 16384" if writable else "read_only"
    if writable and not path.exists():
        # Format 1.0 opens in BI tools' older drivers. A file that exists keeps the format it has.
        mode += ", storage_version 'v1.0.0'"
    try:
        connection.execute(f"attach ? as polarity (type duckdb, {mode})", [str(path.absolute())])
    except duckdb.Error as error:
        if "Could not set lock" in str(error) or "File is already open" in str(error):
            raise PolarityError(
                f"{path} is open in another program that writes to it. Close it there first."
            ) from None
        if "not a valid DuckDB" in str(error):
            raise PolarityError(f"{path} is not a DuckDB database. Give another --db.") from None
        raise PolarityError(f"Cannot open {path}: {str(error).splitlines()[0]}") from None
    connection.execute("use polarity")


def open_database(path: Path, spill_folder: Path | None = None) -> Connection:
    """Open an existing database read-only. Every table of ours is then known by its bare name."""
    if not path.is_file():
        raise PolarityError(f"There is no database at {path}. Run `polarity build FILE` first.")
    connection = connect(spill_folder)
    try:
        attach(connection, path)
        if not enter(connection, path):
            raise PolarityError(f"{path} holds no reviews. Run `polarity build FILE` first.")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def open_for_work(path: Path) -> Iterator[tuple[Connection, Path]]:
    """Open a database read-only in bounded memory, with a temporary folder to which it spills."""
    with (
        TemporaryDirectory(prefix="polarity-") as folder,
        open_database(path, Path(folder, "spill")) as connection,
    ):
        connection.execute("set memory_limit = '2GB'")
        yield connection, Path(folder)


def enter(connection: Connection, name: Path) -> bool:
    """Put our schemas on the search path. False if the attached database has none of ours."""
    if "settings" not in relations(connection, OWN_SCHEMA):
        return False
    connection.execute(f"use polarity.{OWN_SCHEMA}")
    settings = read_settings(connection)
    version = settings.get("format_version", "")
    if not version.isdigit() or int(version) > FORMAT_VERSION:
        raise PolarityError(
            f"{name} has format version {version or 'unknown'}, newer than this release's "
            f"{FORMAT_VERSION}. Upgrade polarity-rules."
        )
    search(connection, settings["public_schema"])
    return True


def search(connection: Connection, public_schema: str) -> None:
    """Have bare names find our tables, and ours first: a user's `main.settings` hides nothing."""
    schemas = [OWN_SCHEMA] if public_schema == OWN_SCHEMA else [OWN_SCHEMA, "main"]
    connection.execute(f"set search_path = '{','.join(f'polarity.{s}' for s in schemas)}'")


def relations(connection: Connection, schema: str) -> dict[str, str | None]:
    """Give a schema's tables and views, with their descriptions."""
    return dict(
        connection.execute(
            """
            select lower(table_name), table_comment from information_schema.tables
            where table_catalog = 'polarity' and lower(table_schema) = ?
            """,
            [schema],
        ).fetchall()
    )
