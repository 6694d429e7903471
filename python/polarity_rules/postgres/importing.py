"""Reads a table or view of reviews from a server."""

from collections.abc import Iterator

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.identifiers import identifier
from polarity_rules.postgres.address import Address
from polarity_rules.postgres.connection import transaction
from polarity_rules.reading import ReadOptions, ReviewFile
from polarity_rules.reading.columnar import arrow_table, pick_relation

_BATCH_BYTES = 1_000_000
_RELATIONS = """
    select nspname::text, relname::text, pg_table_is_visible(pg_class.oid)
    from pg_class inner join pg_namespace on relnamespace = pg_namespace.oid
    where relkind in ('r', 'v', 'm', 'f', 'p') and nspname !~ '^(pg_|information_schema$)'
    order by 3 desc, 1, 2
"""
_COLUMNS = """
    select attname::text from pg_attribute
    where attrelid = $1::text::regclass and attnum > 0 and not attisdropped
        and atttypid != 'bytea'::regtype and has_column_privilege(attrelid, attnum, 'select')
    order by attnum
"""


def read_table(address: Address, options: ReadOptions) -> ReviewFile:
    """Open the table that `options` names. Every value comes as text, whatever its type."""
    with transaction(address, "read") as cursor:
        relations = cursor.execute(_RELATIONS).fetchall()
        relation = identifier(*pick_relation(address, relations, options.table))
        names = [name for (name,) in cursor.execute(_COLUMNS, [relation]).fetchall()]
    if not names:
        raise PolarityError(f"Cannot read {address}: permission denied for {relation}.")

    def batches(columns: list[str]) -> Iterator[pa.RecordBatch]:
        with transaction(address, "read") as cursor:
            for setting in ("transaction read only", "timezone = 'UTC'", "datestyle = 'ISO'"):
                cursor.execute(f"set {setting}")
            size = {"adbc.postgresql.batch_size_hint_bytes": str(_BATCH_BYTES)}
            cursor.adbc_statement.set_options(**size)
            cells = ", ".join(f"{identifier(name)}::text" for name in columns)
            yield from cursor.execute(f"select {cells} from {relation}").fetch_record_batch()

    schema = pa.schema(dict.fromkeys(names, pa.string()))
    table = arrow_table(f"{address} ({options.table})", schema, batches)
    return ReviewFile(address, options, "optional", [table])
