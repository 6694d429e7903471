"""Our tables in a database: making and describing them, and telling them from a user's."""

import re
from collections.abc import Container, Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb

from polarity_rules.database.connection import (
    CATALOG,
    FORMAT_VERSION,
    OWN_SCHEMA,
    UNBUILT,
    Connection,
    format_of,
    qualified,
    relations,
    search,
)
from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import public_models, source_tables, sql_files

LOADER_TABLES = (
    "reviews",
    "review_attributes",
    "review_history",
    "load_rejects",
    "held_out_accuracy",
)
DBT_SUFFIXES = ("__dbt_tmp", "__dbt_backup")
"""What dbt adds to a model's name while it makes it. A killed run leaves such tables."""
_SCHEMA = files(__package__).joinpath("schema.sql").read_text("utf-8")
_CREATE = re.compile(rf"^create table ({OWN_SCHEMA}\.)?(\w+)", re.MULTILINE)
_SOURCES = {table for _, table in _CREATE.findall(_SCHEMA)}


def create_tables(connection: Connection, name: Path, *, as_package: bool = False) -> None:
    """Add our tables to the current database, unless its own are in the way."""
    public_schema = OWN_SCHEMA if as_package else "main"
    refuse_clash(name, relations(connection, OWN_SCHEMA).keys() & _SOURCES)
    if not as_package:
        taken = relations(connection, "main").keys() & {*LOADER_TABLES, *public_models()}
        refuse_clash(name, taken, " If it is a dbt project's database, use `load --as-package`.")
    add_missing_tables(connection, public_schema)
    write_settings(
        connection, format_version=FORMAT_VERSION, public_schema=public_schema, revision=0
    )


def add_missing_tables(connection: Connection, public_schema: str) -> None:
    """Make those of the sources that do not exist, and describe the public ones."""
    own, public = qualified(connection, OWN_SCHEMA), qualified(connection, public_schema)
    connection.execute(f"create schema if not exists {own}")
    connection.execute(
        _CREATE.sub(
            lambda found: f"create table if not exists {own if found[1] else public}.{found[2]}",
            _SCHEMA,
        )
    )
    search(connection, public_schema)
    for table in source_tables():
        if table["name"] in LOADER_TABLES:
            describe(connection, table)


def is_package(connection: Connection) -> bool:
    """Tell whether all our tables are in our own schema, for another dbt project to build."""
    return read_settings(connection)["public_schema"] == OWN_SCHEMA


def make_package(connection: Connection, name: Path) -> None:
    """Move the loader's public tables into our own schema, after a load without --as-package."""
    comments = relations(connection, "main")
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
    search(connection, OWN_SCHEMA)
    write_settings(connection, public_schema=OWN_SCHEMA)


def check_room_for_models(connection: Connection, name: Path) -> None:
    """Refuse to build over a user's table. Ours are told apart by their stored description."""
    comments = relations(connection, read_settings(connection)["public_schema"])
    refuse_clash(name, {table for table in public_models() if not comments.get(table, "absent")})


def table_names(connection: Connection) -> set[str]:
    """Give those of our tables and views that exist, and are fit to be read."""
    return {name for name, comment in _ours(connection).items() if comment != UNBUILT}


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
    return bool(results)


def empty_results(connection: Connection) -> bool:
    """Empty all that dbt made, which keeps other models' views valid. Tell if there was any."""
    results = _results(connection)
    for name, (kind, schema) in results.items():
        if kind == "table":
            connection.execute(f"delete from {qualified(connection, schema)}.{name}")
    mark_unbuilt(connection, results.keys() - {"build_records"})
    return bool(results)


def mark_unbuilt(connection: Connection, names: Iterable[str]) -> None:
    """Have commands take some of dbt's tables for missing, until dbt makes them again."""
    results = _results(connection)
    for name in names:
        kind, schema = results[name]
        connection.execute(
            f"comment on {kind} {qualified(connection, schema)}.{name} is '{UNBUILT}'"
        )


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
    for name, kind in _kinds(connection, schema).items():
        if name in names:
            connection.execute(f"drop {kind} {qualified(connection, schema)}.{name}")


def refuse_clash(name: Path, tables: set[str], advice: str = "") -> None:
    """Refuse a database in which these tables of a user's have names that we need."""
    if tables:
        raise PolarityError(
            f"{name} has a table of its own named {', '.join(sorted(tables))}, which would clash "
            f"with ours. Rename it, or give another --db.{advice}"
        )


def _ours(connection: Connection) -> dict[str, str | None]:
    public = relations(connection, read_settings(connection)["public_schema"])
    described = {
        name: public[name] for name in (*LOADER_TABLES, *public_models()) if public.get(name)
    }
    return described | relations(connection, OWN_SCHEMA)


def _results(connection: Connection) -> dict[str, tuple[str, str]]:
    """Give the kind and schema of each relation that dbt made for us."""
    models = sql_files("models").keys() - _SOURCES
    interrupted = {model + suffix for model in models for suffix in DBT_SUFFIXES}
    wanted = {
        read_settings(connection)["public_schema"]: models
        & _ours(connection).keys()
        & set(public_models()),
        OWN_SCHEMA: models | {"build_records"},
    }
    return {
        name: (kind, schema)
        for schema, names in wanted.items()
        for name, kind in _kinds(connection, schema).items()
        if name in names or name in interrupted
    }


def _kinds(connection: Connection, schema: str) -> dict[str, str]:
    found = connection.execute(
        "select table_name, if(table_type = 'VIEW', 'view', 'table') "
        f"from information_schema.tables where table_catalog = {CATALOG} and table_schema = ?",
        [schema],
    )
    return dict(found.fetchall())
