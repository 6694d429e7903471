"""Our tables in a database: making and describing them, and telling them from a user's."""

import re
from collections.abc import Container, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb

from polarity_rules.database.connection import (
    FORMAT_VERSION,
    OWN_SCHEMA,
    Connection,
    format_of,
    listing,
    own_schema,
    public_schema,
    qualified,
    relations,
    search,
)
from polarity_rules.database.settings import write_settings
from polarity_rules.database.stamps import VOID, read_stamps, write_stamps
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import public_models, source_tables, sql_files

LOADER_TABLES = (
    "reviews",
    "review_attributes",
    "review_history",
    "load_rejects",
    "held_out_accuracy",
)
_DBT_SUFFIXES = ("__dbt_tmp", "__dbt_backup")
"""What dbt adds to a model's name while it makes it. A killed run leaves such tables."""
_SCHEMA = files(__package__).joinpath("schema.sql").read_text("utf-8")
_CREATE = re.compile(rf"^create table ({OWN_SCHEMA}\.)?(\w+)", re.MULTILINE)
SOURCES = {table for _, table in _CREATE.findall(_SCHEMA)}


def create_tables(connection: Connection, name: Path, *, as_package: bool = False) -> None:
    """Add our tables to the current database, unless its own are in the way."""
    own = own_schema(connection)
    as_package = as_package or own != OWN_SCHEMA
    refuse_clash(name, relations(connection, own).keys() & SOURCES)
    if not as_package:
        taken = relations(connection, "main").keys() & {*LOADER_TABLES, *public_models()}
        refuse_clash(name, taken, " If it is a dbt project's database, use `load --as-package`.")
    public = own if as_package else "main"
    add_missing_tables(connection, public)
    layout = OWN_SCHEMA if as_package else "main"
    write_settings(connection, format_version=FORMAT_VERSION, public_schema=layout, revision=0)


def create_in_memory(connection: Connection) -> None:
    """Give an empty DuckDB our tables, for work that is not kept."""
    connection.execute("attach ':memory:' as polarity; use polarity")
    create_tables(connection, Path("memory"), as_package=True)


def add_missing_tables(connection: Connection, schema: str) -> None:
    """Make those of the sources that do not exist, with the public ones, described, in a schema."""
    own, public = qualified(connection, own_schema(connection)), qualified(connection, schema)
    connection.execute(f"create schema if not exists {own}")
    statements = _CREATE.sub(
        lambda found: f"create table if not exists {own if found[1] else public}.{found[2]}",
        _SCHEMA.replace(f"from {OWN_SCHEMA}.", f"from {own}."),
    )
    connection.execute(statements)
    search(connection, schema)
    for table in source_tables():
        if table["name"] in LOADER_TABLES:
            describe(connection, table)


def make_package(connection: Connection, name: Path) -> None:
    """Move the loader's public tables into our own schema, after a load without --as-package."""
    comments = relations(connection, "main")
    tables = [table for table in source_tables() if table["name"] in LOADER_TABLES]
    if _results(connection):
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
    search(connection)
    write_settings(connection, public_schema=OWN_SCHEMA)


def check_room_for_models(connection: Connection, name: Path) -> None:
    """Refuse to build over a user's table. Ours are told apart by their stored description."""
    comments = relations(connection, public_schema(connection))
    refuse_clash(name, {table for table in public_models() if not comments.get(table, "absent")})


def table_names(connection: Connection) -> set[str]:
    """Give those of our tables and views that exist, and are fit to be read."""
    void = {name for name, stamp in read_stamps(connection).items() if stamp.revision == VOID}
    return (SOURCES | _results(connection).keys()) - void


def loaded_files(connection: Connection) -> list[str]:
    """Give the paths of the files that were loaded. One table of a file is `path#table`."""
    loads = "review_files" if format_of(connection) == 1 else "loads"
    query = f"select file from {loads} union select file from load_rejects order by 1"
    return [name for (name,) in connection.execute(query).fetchall()]


def drop_results(connection: Connection) -> bool:
    """Drop all that dbt made from the sources, and tell whether there was any."""
    results = _results(connection)
    for name, (kind, schema) in results.items():
        connection.execute(f"drop {kind} {qualified(connection, schema)}.{name}")
    connection.execute("delete from build_stamps")
    return bool(results)


def empty_results(connection: Connection) -> bool:
    """Empty all that dbt made, which keeps other models' views valid. Tell if there was any."""
    results = _results(connection)
    for name, (kind, schema) in results.items():
        if kind == "table":
            connection.execute(f"delete from {qualified(connection, schema)}.{name}")
    write_stamps(connection, {name: schema for name, (_, schema) in results.items()}, void=True)
    return bool(results)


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
    for name, kind, _ in listing(connection, schema):
        if name in names:
            connection.execute(f"drop {kind} {qualified(connection, schema)}.{name}")


def refuse_clash(name: Path, tables: set[str], advice: str = "") -> None:
    """Refuse a database in which these tables of a user's have names that we need."""
    if tables:
        raise PolarityError(
            f"{name} has a table of its own named {', '.join(sorted(tables))}, which would clash "
            f"with ours. Rename it, or give another --db.{advice}"
        )


def _results(connection: Connection) -> dict[str, tuple[str, str]]:
    """Give the kind and schema of each relation that dbt made for us.

    A killed run leaves some with no stamp, and those are known by their names and descriptions.
    """
    own, public = own_schema(connection), public_schema(connection)
    stamped = {(stamp.schema, name) for name, stamp in read_stamps(connection).items()}
    models = sql_files("models").keys() - SOURCES
    interrupted = {model + suffix for model in models for suffix in _DBT_SUFFIXES}
    return {
        name: (kind, schema)
        for schema in {own, public, *(schema for schema, _ in stamped)}
        for name, kind, description in listing(connection, schema)
        if (schema, name) in stamped
        or name in interrupted
        or (name in models and schema == own)
        or (name in models and schema == public and description and name in public_models())
    }
