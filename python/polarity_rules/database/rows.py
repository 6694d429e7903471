"""Count and add rows."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa

from polarity_rules.database.connection import Connection


def count(connection: Connection, query: str, *parameters: object) -> int:
    """Run a query that gives one whole number."""
    return int(connection.execute(query, list(parameters)).fetchall()[0][0] or 0)


@contextmanager
def lent(connection: Connection, name: str, rows: pa.Table) -> Iterator[None]:
    """Let one statement read some rows under a name."""
    # A transaction holds on to what was registered in it, but a reader lets go of what it gave.
    batches = deque(rows.to_batches())
    drained = (batches.popleft() for _ in range(len(batches)))
    connection.register(name, pa.RecordBatchReader.from_batches(rows.schema, drained))
    yield
    connection.unregister(name)


def insert_rows(connection: Connection, table: str, **columns: object) -> None:
    """Add rows to one of our tables, from lists or Arrow arrays."""
    with lent(connection, "new_rows", pa.table(columns)):
        connection.execute(f"insert into {table} by name from new_rows")


def replace_rows(connection: Connection, table: str, **columns: object) -> None:
    """Put rows in place of all that one of our tables holds."""
    connection.execute(f"delete from {table}")
    insert_rows(connection, table, **columns)
