"""How a Python model reaches our tables from inside a dbt run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from polarity_rules.database.connection import Connection, enter
from polarity_rules.errors import PolarityError
from polarity_rules.identifiers import identifier


@contextmanager
def transaction(session: Connection) -> Iterator[Connection]:
    """Give a transaction, which is committed unless the block raises."""
    # A cursor has its own transaction, search path and temporary tables, so dbt's are untouched.
    with session.cursor() as connection:
        connection.execute("begin")
        yield connection
        connection.execute("commit")


@contextmanager
def our_tables(dbt: Any, session: Connection) -> Iterator[Connection]:
    """Give such a transaction in which bare names find our tables, for a model beside them."""
    with transaction(session) as connection:
        connection.execute(f"use {identifier(dbt.this.database)}")
        if not enter(connection, Path(dbt.this.database), dbt.this.schema):
            raise PolarityError(
                f"{dbt.this.identifier} must be built in the schema of load_summary, after it."
            )
        yield connection
