"""Open a database, after checking that it is ours and of a format that this release knows."""

from collections.abc import Container, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import public_models, seed_names, source_tables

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
    # Small row groups let a scan use every core.
    mode = "row_group_size 16384" if writable else "read_only"
    if writable and not path.exists():
        # Format 1.0 opens in BI tools' older drivers. A file that exists keeps the format it has.
        mode += ", storage_version 'v1.0.0'"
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
    # A dbt that ran before the first load has left our seeds.
    _refuse_clash(name, _relations(connection, OWN_SCHEMA).keys() - seed_names())
    _refuse_clash(name, taken, " If it is a dbt project's database, use `load --as-package`.")
    connection.execute(f"create schema if not exists {OWN_SCHEMA}")
    connection.execute(f"use polarity.{public_schema}")
    connection.execute(files(__package__).joinpath("schema.sql").read_text("utf-8"))
    for table in source_tables():
        if table["name"] in LOADER_TABLES:
            describe(connection, table)
    _search(connection, public_schema)
    write_settings(
        connection, format_version=FORMAT_VERSION, public_schema=public_schema, revision=0
    )


def is_package(connection: Connection) -> bool:
    """Tell whether all our tables are in our own schema, for another dbt project to build."""
    return read_settings(connection)["public_schema"] == OWN_SCHEMA


def make_package(connection: Connection, name: Path) -> None:
    """Move the loader's public tables into our own schema, after a load without --as-package."""
    comments = _relations(connection, "main")
    tables = [table for table in source_tables() if table["name"] in LOADER_TABLES]
    if "build_settings" in table_names(connection):
        raise PolarityError(f"{name} is built already, so --as-package needs another --db.")
    connection.execute(f"use polarity.{OWN_SCHEMA}")
    for entry in tables:
        table = entry["name"]
        if comments.get(table) != entry["description"].strip():
            raise PolarityError(
                f"The table {table} in {name} is no longer the one that was loaded. "
                f"Drop the schema {OWN_SCHEMA} there, and load again."
            )
        ((definition,),) = connection.execute(
            "select sql from duckdb_tables() "
            "where database_name = 'polarity' and schema_name = 'main' and table_name = ?",
            [table],
        ).fetchall()
        connection.execute(definition)
        connection.execute(f"insert into {table} from main.{table}; drop table main.{table}")
        describe(connection, entry)
    _search(connection, OWN_SCHEMA)
    write_settings(connection, public_schema=OWN_SCHEMA)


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


def describe(connection: Connection, entry: Mapping[str, Any]) -> None:
    """Store the descriptions that a table's entry in the dbt project gives."""
    described = {f"table {entry['name']}": entry["description"]} | {
        f'column {entry["name"]}."{column["name"]}"': column["description"]
        for column in entry["columns"]
    }
    for what, description in described.items():
        text = duckdb.ConstantExpression(description.strip())
        connection.execute(f"comment on {what} is {text}")


def drop_relations(connection: Connection, schema: str, names: Container[str]) -> None:
    """Drop those of a schema's tables and views that have one of these names."""
    found = connection.execute(
        "select table_name, table_type from information_schema.tables "
        "where table_catalog = 'polarity' and table_schema = ?",
        [schema],
    ).fetchall()
    for name, kind in found:
        if name in names:
            connection.execute(f"drop {'view' if kind == 'VIEW' else 'table'} {schema}.{name}")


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


def _refuse_clash(name: Path, tables: set[str], advice: str = "") -> None:
    if tables:
        raise PolarityError(
            f"{name} has a table of its own named {', '.join(sorted(tables))}, which would clash "
            f"with ours. Rename it, or give another --db.{advice}"
        )
