"""Our tables in a database: making and describing them, and telling them from a user's."""

from collections.abc import Container, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb

from polarity_rules.database.connection import (
    FORMAT_VERSION,
    OWN_SCHEMA,
    Connection,
    relations,
    search,
)
from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import public_models, seed_names, source_tables

LOADER_TABLES = (
    "reviews",
    "review_attributes",
    "review_history",
    "load_rejects",
    "held_out_accuracy",
)


def create_tables(connection: Connection, name: Path, *, as_package: bool = False) -> None:
    """Add our tables to an attached database, unless its own are in the way."""
    public_schema = OWN_SCHEMA if as_package else "main"
    taken = relations(connection, public_schema).keys() & {*LOADER_TABLES, *public_models()}
    # A dbt that ran before the first load has left our seeds.
    _refuse_clash(name, relations(connection, OWN_SCHEMA).keys() - seed_names())
    _refuse_clash(name, taken, " If it is a dbt project's database, use `load --as-package`.")
    connection.execute(f"create schema if not exists {OWN_SCHEMA}")
    connection.execute(f"use polarity.{public_schema}")
    connection.execute(files(__package__).joinpath("schema.sql").read_text("utf-8"))
    for table in source_tables():
        if table["name"] in LOADER_TABLES:
            describe(connection, table)
    search(connection, public_schema)
    write_settings(
        connection, format_version=FORMAT_VERSION, public_schema=public_schema, revision=0
    )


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
    _refuse_clash(name, {table for table in public_models() if not comments.get(table, "absent")})


def table_names(connection: Connection) -> set[str]:
    """Give those of our tables and views that exist."""
    public = relations(connection, read_settings(connection)["public_schema"])
    described = {name for name in (*LOADER_TABLES, *public_models()) if public.get(name)}
    return described | relations(connection, OWN_SCHEMA).keys()


def loaded_files(connection: Connection) -> list[str]:
    """Give the paths of the files that were loaded. One table of a file is `path#table`."""
    query = "select file from review_files union select file from load_rejects order by 1"
    return [name for (name,) in connection.execute(query).fetchall()]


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


def _refuse_clash(name: Path, tables: set[str], advice: str = "") -> None:
    if tables:
        raise PolarityError(
            f"{name} has a table of its own named {', '.join(sorted(tables))}, which would clash "
            f"with ours. Rename it, or give another --db.{advice}"
        )
