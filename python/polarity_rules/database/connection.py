"""Open a database, after checking that it is ours and of a format that this release knows."""

from importlib.resources import files
from pathlib import Path

import duckdb
import pyarrow as pa

from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import public_models, source_tables

FORMAT_VERSION = 1
OWN_SCHEMA = "polarity_rules"
LOADER_TABLES = ("reviews", "load_rejects", "held_out_accuracy")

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
    # Format 1.0 opens in BI tools' older drivers. Small row groups let a scan use every core.
    mode = "storage_version 'v1.0.0', row_group_size 16384" if writable else "read_only"
    try:
        connection.execute(f"attach ? as polarity (type duckdb, {mode})", [str(path.absolute())])
    except duckdb.Error as error:
        if "lock" in str(error).partition("\n")[0].replace(str(path.absolute()), ""):
            raise PolarityError(
                f"{path} is open in another program that writes to it. Close it there first."
            ) from None
        if "not a valid DuckDB" in str(error):
            raise PolarityError(f"{path} is not a DuckDB database. Give another --db.") from None
        raise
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


def enter(connection: Connection, name: Path) -> bool:
    """Put our schemas on the search path. False if the attached database has none of ours."""
    if "settings" not in _relations(connection, OWN_SCHEMA):
        return False
    connection.execute(f"use polarity.{OWN_SCHEMA}")
    settings = read_settings(connection)
    version = settings.get("format_version", "")
    if not version.isdigit() or int(version) > FORMAT_VERSION:
        raise PolarityError(
            f"{name} has format version {version or 'unknown'}, newer than this release's "
            f"{FORMAT_VERSION}. Upgrade polarity-rules."
        )
    _search(connection, settings["public_schema"])
    return True


def create_tables(connection: Connection, name: Path, *, as_package: bool = False) -> None:
    """Add our tables to an attached database, unless its own are in the way."""
    public_schema = OWN_SCHEMA if as_package else "main"
    taken = _relations(connection, public_schema).keys() & {*LOADER_TABLES, *public_models()}
    _refuse_clash(name, taken | _relations(connection, OWN_SCHEMA).keys())
    connection.execute(f"create schema if not exists {OWN_SCHEMA}")
    connection.execute(f"use polarity.{public_schema}")
    connection.execute(files(__package__).joinpath("schema.sql").read_text("utf-8"))
    _describe_loader_tables(connection)
    _search(connection, public_schema)
    write_settings(
        connection, format_version=FORMAT_VERSION, public_schema=public_schema, revision=0
    )


def check_room_for_models(connection: Connection, name: Path) -> None:
    """Refuse to build over a user's table. Ours are told apart by their stored description."""
    comments = _relations(connection, read_settings(connection)["public_schema"])
    _refuse_clash(name, {table for table in public_models() if not comments.get(table, "absent")})


def table_names(connection: Connection) -> set[str]:
    """Give those of our tables and views that exist."""
    public = _relations(connection, read_settings(connection)["public_schema"])
    described = {name for name in (*LOADER_TABLES, *public_models()) if public.get(name)}
    return described | _relations(connection, OWN_SCHEMA).keys()


def count(connection: Connection, query: str, *parameters: object) -> int:
    """Run a query that gives one whole number."""
    return int(connection.execute(query, list(parameters)).fetchall()[0][0] or 0)


def insert_rows(connection: Connection, table: str, **columns: object) -> None:
    """Add rows to one of our tables, from lists or Arrow arrays."""
    connection.register("new_rows", pa.table(columns))
    connection.execute(f"insert into {table} by name from new_rows")
    connection.unregister("new_rows")


def replace_rows(connection: Connection, table: str, **columns: object) -> None:
    """Put rows in place of all that one of our tables holds."""
    connection.execute(f"delete from {table}")
    insert_rows(connection, table, **columns)


def _describe_loader_tables(connection: Connection) -> None:
    for table in source_tables():
        if table["name"] in LOADER_TABLES:
            described = {f"table {table['name']}": table["description"]} | {
                f"column {table['name']}.{column['name']}": column["description"]
                for column in table["columns"]
            }
            for what, description in described.items():
                text = duckdb.ConstantExpression(description.strip())
                connection.execute(f"comment on {what} is {text}")


def _search(connection: Connection, public_schema: str) -> None:
    # Ours first where both have a name, so that a user's `main.settings` hides nothing.
    schemas = [OWN_SCHEMA] if public_schema == OWN_SCHEMA else [OWN_SCHEMA, "main"]
    connection.execute(f"set search_path = '{','.join(f'polarity.{s}' for s in schemas)}'")


def _relations(connection: Connection, schema: str) -> dict[str, str | None]:
    return dict(
        connection.execute(
            """
            select lower(table_name), table_comment from information_schema.tables
            where table_catalog = 'polarity' and lower(table_schema) = ?
            """,
            [schema],
        ).fetchall()
    )


def _refuse_clash(name: Path, tables: set[str]) -> None:
    if tables:
        raise PolarityError(
            f"{name} has a table of its own named {', '.join(sorted(tables))}, which would clash "
            "with ours. Rename it, or give another --db."
        )
