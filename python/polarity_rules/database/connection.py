"""Open a database, after checking that it is ours and of a format that this release knows."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError
from polarity_rules.identifiers import identifier

FORMAT_VERSION = 4
OWN_SCHEMA = "polarity_rules"
"""The usual name of our schema. In a package, each dbt target has its own."""
SCHEMA_VARIABLE = "POLARITY_DB_SCHEMA"
# Small row groups let a scan use every core.
ROW_GROUP_SIZE = 16384
DRAFT_MEGABYTES = 400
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


def open_database(path: Path, spill_folder: Path | None = None) -> Connection:
    """Open an existing database read-only. Every table of ours is then known by its bare name."""
    connection = open_as_it_is(path, spill_folder)
    if format_of(connection) < FORMAT_VERSION:
        advice = remedy(connection)
        connection.close()
        raise PolarityError(f"{path} was made by an earlier release. {advice} That upgrades it.")
    return connection


def open_as_it_is(path: Path, spill_folder: Path | None = None) -> Connection:
    """Open an existing database read-only, in whichever format it has."""
    if not path.is_file():
        raise PolarityError(f"There is no database at {path}. Run `polarity build FILE` first.")
    connection = connect(spill_folder)
    try:
        attach(connection, path)
        if not enter(connection, path):
            if schemas := our_schemas(connection):
                raise PolarityError(
                    f"{path} has no reviews in the schema {own_schema(connection)}. "
                    f"--db-schema can be {', '.join(schemas)}."
                )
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


def enter(connection: Connection, name: Path, schema: str | None = None) -> bool:
    """Put our schemas on the search path. False if the one that is chosen is not made yet."""
    connection.execute("set variable polarity_catalog = current_database()")
    schemas = our_schemas(connection)
    schema = (
        schema or os.environ.get(SCHEMA_VARIABLE) or _usual(connection, name, schemas)
    ).lower()
    connection.execute("set variable polarity_schema = ?", [schema])
    if schema not in schemas:
        return False
    search(connection)
    settings = read_settings(connection)
    version = settings.get("format_version", "")
    if not version.isdigit() or int(version) > FORMAT_VERSION:
        raise PolarityError(
            f"{name} has format version {version or 'unknown'}, newer than this release's "
            f"{FORMAT_VERSION}. Upgrade polarity-rules."
        )
    others = [public_schema(connection)]
    if "build_stamps" in relations(connection, schema):
        others += _column(
            connection,
            f"select schema_name from duckdb_schemas() where database_name = {CATALOG} "
            "and schema_name in (select schema_name from build_stamps)",
        )
    search(connection, *others)
    return True


def our_schemas(connection: Connection) -> list[str]:
    """Give the schemas that hold stored reviews: one, or one for each target of a package."""
    return _column(
        connection,
        f"""
        select lower(schema_name) from duckdb_tables()
        where database_name = {CATALOG} and table_name in ('settings', 'review_tokens')
        group by all having count(*) = 2 order by all
        """,
    )


def _usual(connection: Connection, name: Path, schemas: list[str]) -> str:
    """Choose the only schema, or else ours by name unless the targets have left it behind."""
    if len(schemas) < 2:
        return schemas[0] if schemas else OWN_SCHEMA
    stamps = f"select model from {qualified(connection, OWN_SCHEMA)}.build_stamps limit 1"
    if "build_stamps" in relations(connection, OWN_SCHEMA) and _column(connection, stamps):
        return OWN_SCHEMA
    raise PolarityError(
        f"{name} has reviews in the schemas {', '.join(schemas)}. Choose one with --db-schema."
    )


def format_of(connection: Connection) -> int:
    """Give the format version of the database that was entered."""
    return int(read_settings(connection)["format_version"])


def own_schema(connection: Connection) -> str:
    """Give the schema of the settings and the working tables."""
    return _column(connection, "select getvariable('polarity_schema')")[0] or OWN_SCHEMA


def is_package(connection: Connection) -> bool:
    """Tell whether all our tables are in our own schema, for another dbt project to build."""
    return read_settings(connection)["public_schema"] != "main"


def public_schema(connection: Connection) -> str:
    """Give the schema of the public tables."""
    return own_schema(connection) if is_package(connection) else "main"


def remedy(connection: Connection) -> str:
    """Say which command builds this database."""
    return f"Run `{'dbt' if is_package(connection) else 'polarity'} build`."


def search(connection: Connection, *others: str) -> None:
    """Have bare names find our tables, and ours first: a user's `main.settings` hides nothing."""
    schemas = dict.fromkeys([own_schema(connection), *others])
    path = ",".join(qualified(connection, schema) for schema in schemas)
    connection.execute("set search_path = ?", [path])


def qualified(connection: Connection, schema: str) -> str:
    """Give the full name of a schema of our database, which may be attached under any name."""
    return identifier(_column(connection, f"select {CATALOG}")[0], schema)


def _column(connection: Connection, query: str) -> list[str]:
    return [value for (value,) in connection.execute(query).fetchall()]


def relations(connection: Connection, schema: str) -> dict[str, str | None]:
    """Give a schema's tables and views, with their descriptions."""
    return {name.lower(): description for name, _, description in listing(connection, schema)}


def listing(connection: Connection, schema: str) -> list[tuple[str, str, str | None]]:
    """Give the name, kind and description of each of a schema's relations."""
    query = f"""
        select table_name, if(table_type = 'VIEW', 'view', 'table'), table_comment
        from information_schema.tables
        where table_catalog = {CATALOG} and lower(table_schema) = lower(?)
    """
    return connection.execute(query, [schema]).fetchall()
