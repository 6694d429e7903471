"""Count and add rows."""

from collections import deque

import pyarrow as pa

from polarity_rules.database.connection import Connection


def count(connection: Connection, query: str, *parameters: object) -> int:
    """Run a query that gives one whole number."""
    return int(connection.execute(query, list(parameters)).fetchall()[0][0] or 0)


def insert_rows(connection: Connection, table: str, **columns: object) -> None:
    """Add rows to one of our tables, from lists or Arrow arrays."""
    # A transaction holds on to what was registered in it, but a reader lets go of what it gave.
    rows = pa.table(columns)
    batches = deque(rows.to_batches())
    drained = (batches.popleft() for _ in range(len(batches)))
    connection.register("new_rows", pa.RecordBatchReader.from_batches(rows.schema, drained))
    connection.execute(f"insert into {table} by name from new_rows")
    connection.unregister("new_rows")


def replace_rows(connection: Connection, table: str, **columns: object) -> None:
    """Put rows in place of all that one of our tables holds."""
    connection.execute(f"delete from {table}")
    insert_rows(connection, table, **columns)
