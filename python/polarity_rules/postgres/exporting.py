"""Writes the public tables to a schema, in one transaction.

A table is emptied and filled, never dropped, so the views and grants on it stay. With `delete`,
unlike `truncate`, a dashboard is not blocked, and sees the last export until this one is whole.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.errors import PolarityError
from polarity_rules.export import BATCH_ROWS, PRIVATE_COLUMNS, Export, public_tables
from polarity_rules.identifiers import identifier
from polarity_rules.postgres.address import Address
from polarity_rules.postgres.connection import literal, transaction
from polarity_rules.progress import Progress, silent

if TYPE_CHECKING:
    from adbc_driver_manager.dbapi import Cursor

MARK = "Written by polarity export."
"""Ends the comment of each table that an export wrote. No other table is changed."""
_LONGEST_NAME_BYTES = 63
_LOCK_SECONDS = 60
# Each DuckDB type's name in PostgreSQL, which DuckDB knows too. Any other is written as text.
_TYPES = {
    **{name: name.lower() for name in ("BOOLEAN", "SMALLINT", "INTEGER", "BIGINT", "DATE")},
    "TINYINT": "smallint",
    "UTINYINT": "smallint",
    "USMALLINT": "integer",
    "FLOAT": "real",
    "UINTEGER": "bigint",
    "HUGEINT": "bigint",
    **dict.fromkeys(("DOUBLE", "DECIMAL"), "double precision"),
    "TIMESTAMP": "timestamp without time zone",
}
_DESCRIBED = """
    select column_name, data_type, column_comment, table_comment
    from information_schema.columns inner join information_schema.tables
        using (table_catalog, table_schema, table_name)
    where table_catalog = current_database() and table_name = ?
        and list_contains(current_schemas(false), table_schema)
    order by ordinal_position
"""
_PRESENT = """
    select
        relname::text,
        relkind = 'r' and coalesce(obj_description(pg_class.oid, 'pg_class'), '') like '%' || $2,
        exists (select from pg_constraint where confrelid = pg_class.oid)
    from pg_class inner join pg_namespace on relnamespace = pg_namespace.oid
    where nspname::text = $1
"""
_COLUMNS = """
    select attname::text, format_type(atttypid, atttypmod) from pg_attribute
    where attrelid = $1::text::regclass and attnum > 0 and not attisdropped
"""


@dataclass(frozen=True)
class _Column:
    name: str
    type: str
    description: str

    @property
    def value(self) -> str:
        value = f"{identifier(self.name)}::{self.type}"
        # PostgreSQL's text cannot hold a NUL.
        return f"replace({value}, chr(0), '\ufffd')" if self.type == "text" else value


def export(database: Path, address: Address, schema: str, progress: Progress = silent) -> Export:
    """Bring a schema's tables to the state of the database's, or change nothing."""
    if not 0 < len(schema.encode()) <= _LONGEST_NAME_BYTES:
        raise PolarityError(f"--schema must have 1 to {_LONGEST_NAME_BYTES} bytes.")
    with open_for_work(database) as (source, _), transaction(address, "write to") as cursor:
        tables, notes = public_tables(source, database)
        cursor.execute(f"set lock_timeout = '{_LOCK_SECONDS}s'")
        # Of two exports at once, each would miss the other's rows, and double them.
        cursor.execute(
            "select pg_advisory_xact_lock(hashtext($1))::text", [MARK + schema]
        ).fetchall()
        ours = _our_tables(cursor, schema, tables)
        row_counts = {}
        for table in ours:
            cursor.execute(f"delete from {identifier(schema, table)}")
        if stale := sorted(ours.difference(tables)):
            notes.append(f"Emptied, as {database} no longer has them: {', '.join(stale)}.")
        for table in tables:
            progress(f"Writing {table}")
            description, columns = _described(source, table)
            relation = identifier(schema, table)
            if table not in ours:
                cursor.execute(f"create table {relation} ()")
            if others := _shape(cursor, relation, description, columns):
                notes.append(f"Left empty, as {table} has no such columns: {', '.join(others)}.")
            values = ", ".join(f"{column.value} as {identifier(column.name)}" for column in columns)
            rows = source.sql(f"select {values} from {table}").to_arrow_reader(BATCH_ROWS)
            row_counts[table] = cursor.adbc_ingest(table, rows, "append", db_schema_name=schema)
            cursor.execute(f"analyze {relation}")
    return Export(row_counts, notes)


def _our_tables(cursor: "Cursor", schema: str, wanted: list[str]) -> set[str]:
    """Give the tables of earlier exports. Refuse to touch another, or one that another rests on."""
    # `if not exists` would need the right to create schemas even when it does exist.
    if not cursor.execute(
        "select 1 from pg_namespace where nspname::text = $1", [schema]
    ).fetchall():
        cursor.execute(f"create schema {identifier(schema)}")
    present = cursor.execute(_PRESENT, [schema, MARK]).fetchall()
    for name, is_ours, is_referenced in present:
        if name in wanted and not is_ours:
            raise PolarityError(
                f"{schema}.{name} was not written by an export, so nothing was changed. "
                "Rename it, or give another --schema."
            )
        if is_ours and is_referenced:
            raise PolarityError(
                f"A foreign key refers to {schema}.{name}, whose rows an export replaces, so "
                "nothing was changed. Drop the key."
            )
    return {name for name, is_ours, _ in present if is_ours}


def _described(source: Connection, table: str) -> tuple[str, list[_Column]]:
    found = source.execute(_DESCRIBED, [table]).fetchall()
    columns = [
        _Column(
            name,
            _TYPES.get(kind.split("(")[0].removesuffix("[]"), "text") + "[]" * kind.endswith("[]"),
            comment or "",
        )
        for name, kind, comment, _ in found
        if name not in PRIVATE_COLUMNS
    ]
    return found[0][3] or "", columns


def _shape(cursor: "Cursor", relation: str, description: str, columns: list[_Column]) -> list[str]:
    """Give a table these columns, and name any further ones, which a view may still need."""
    present = dict(cursor.execute(_COLUMNS, [relation]).fetchall())
    for column in columns:
        name, kind = identifier(column.name), present.pop(column.name, None)
        if kind is None:
            cursor.execute(f"alter table {relation} add {name} {column.type}")
        elif kind != column.type:
            cursor.execute(f"alter table {relation} alter {name} type {column.type} using null")
        cursor.execute(f"comment on column {relation}.{name} is {literal(column.description)}")
    cursor.execute(f"comment on table {relation} is {literal(f'{description} {MARK}'.strip())}")
    return list(present)
