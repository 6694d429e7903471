"""List a database's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from polarity_rules.database.catalog import table_names
from polarity_rules.database.connection import open_database
from polarity_rules.errors import PolarityError

_CONFIRMED = "from shifter_rules where rank <= $limit order by prior_polarity desc, rank"
_PAPER = """
    from variation_rules
    qualify row_number() over (partition by review_polarity order by weight desc, pattern) <= $limit
    order by review_polarity, weight desc, pattern
"""


@contextmanager
def best_rules(database: Path, paper: bool, limit: int | None) -> Iterator[duckdb.DuckDBPyRelation]:
    """Give the confirmed rules or the paper's, best first, with at most `limit` in each list."""
    table = "variation_rules" if paper else "shifter_rules"
    with open_database(database) as connection:
        if table not in table_names(connection):
            raise PolarityError(f"{database} has no {table} yet. Run `polarity build`.")
        yield connection.sql(_PAPER if paper else _CONFIRMED, params={"limit": limit or 2**62})
