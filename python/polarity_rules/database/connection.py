"""Open a database, after checking that it is ours and of a format that this release knows."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError

FORMAT_VERSION = 4
OWN_SCHEMA = "polarity_rules"
# Small row groups let a scan use every core.
ROW_GROUP_SIZE = 16384
DRAFT_MEGABYTES = 400
UNBUILT = "Out of date. The next build makes this again."
"""The description of a table that dbt made, and that no command may read."""
CATALOG = "coalesce(getvariable('polarity_catalog'), current_database())"
"""SQL for the name under which our database is attached."""

Connection = duckdb.DuckDBPyConnection


def connect(spill_folder: Path | None = None) -> Connection:
    """Start an empty DuckDB that downloads nothing, and spills only to the given folder."""
    connection = duckdb.connect(
        config={"autoinstall_known_extensions": False, "temp_directory": str(spill_folder or "")}
    )
    connection.execute("set enable_progress_bar = false")
    return connection


def attach(connection: Connection, path: Path, *, writable: bool = False) -> None:
    """Attach a file as `polarity`, whatever it is called, and make it the default."""
    mode = f"row_group_size {ROW_GROUP_SIZE}" if writable else "read_only"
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


def open_database(
    path: Path, spill_folder: Path | None = None, *, with_results: bool = True
) -> Connection:
    """Open an existing database read-only. Every table of ours is then known by its bare name.

    One that has format 1 or awaits a build is read through a temporary copy. A caller that reads
    only sources says so, which spares that copy its build.
    """
    connection = open_as_it_is(path, spill_folder)
    with_results = with_results and awaits_build(connection)
    if not (with_results or format_of(connection) == 1):
        return connection
    connection.close()
    from polarity_rules.database.stand_in import stand_in  # It imports the loader and dbt's runner.

    return open_as_it_is(stand_in(path, with_results=with_results), spill_folder)


def open_as_it_is(path: Path, spill_folder: Path | None = None) -> Connection:
    """Open an existing database read-only, in whichever format it has."""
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
def open_for_work(path: Path, *, with_results: bool = True) -> Iterator[tuple[Connection, Path]]:
    """Open a database read-only in bounded memory, with a temporary folder to which it spills."""
    with (
        TemporaryDirectory(prefix="polarity-") as folder,
        open_database(path, Path(folder, "spill"), with_results=with_results) as connection,
    ):
        connection.execute("set memory_limit = '2GB'")
        yield connection, Path(folder)


def enter(connection: Connection, name: Path) -> bool:
    """Put our schemas on the search path. False if the current database has none of ours."""
    connection.execute("set variable polarity_catalog = current_database()")
    if "settings" not in relations(connection, OWN_SCHEMA):
        return False
    search(connection, OWN_SCHEMA)
    settings = read_settings(connection)
    version = settings.get("format_version", "")
    if not version.isdigit() or int(version) > FORMAT_VERSION:
        raise PolarityError(
            f"{name} has format version {version or 'unknown'}, newer than this release's "
            f"{FORMAT_VERSION}. Upgrade polarity-rules."
        )
    search(connection, settings["public_schema"])
    return True


def format_of(connection: Connection) -> int:
    """Give the format version of the database that was entered."""
    return int(read_settings(connection)["format_version"])


def awaits_build(connection: Connection) -> bool:
    """Tell whether an upgrade or a removal has left the database's scores unusable."""
    public = relations(connection, read_settings(connection)["public_schema"])
    comment = public.get("review_scores")
    return comment == UNBUILT or (bool(comment) and format_of(connection) == 1)


def search(connection: Connection, public_schema: str) -> None:
    """Have bare names find our tables, and ours first: a user's `main.settings` hides nothing."""
    schemas = dict.fromkeys([OWN_SCHEMA, public_schema])
    path = ",".join(qualified(connection, schema) for schema in schemas)
    connection.execute("set search_path = ?", [path])


def qualified(connection: Connection, schema: str) -> str:
    """Give the full name of a schema of our database, which may be attached under any name."""
    ((catalog,),) = connection.execute(f"select {CATALOG}").fetchall()
    return '"{}".{}'.format(catalog.replace('"', '""'), schema)


def relations(connection: Connection, schema: str) -> dict[str, str | None]:
    """Give a schema's tables and views, with their descriptions."""
    return dict(
        connection.execute(
            f"""
            select lower(table_name), table_comment from information_schema.tables
            where table_catalog = {CATALOG} and lower(table_schema) = ?
            """,
            [schema],
        ).fetchall()
    )
