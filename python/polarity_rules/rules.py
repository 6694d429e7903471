"""List a database's rules."""

from pathlib import Path

import pyarrow as pa

from polarity_rules.database.connection import open_database
from polarity_rules.database.results import check

_QUERIES = {
    "shifter_rules": "where rank <= $limit order by prior_polarity desc, rank",
    "intensifier_rules": "where rank <= $limit order by rank",
    "variation_rules": """
        qualify $limit >= row_number() over (
            partition by review_polarity order by weight desc, pattern
        )
        order by review_polarity, weight desc, pattern
    """,
}


def best_rules(database: Path, table: str, limit: int | None) -> tuple[pa.Table, list[str]]:
    """Give a table's rules, best first, with at most `limit` in each list, and notes on them."""
    with open_database(database) as connection:
        notes = check(connection, database, table)
        rules = connection.sql(f"from {table} {_QUERIES[table]}", params={"limit": limit or 2**62})
        return rules.to_arrow_table(), notes
