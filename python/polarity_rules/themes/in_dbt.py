"""Learn themes from inside a dbt run."""

from typing import Any

import duckdb
import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.loading.in_dbt import our_tables
from polarity_rules.progress import STEPS
from polarity_rules.themes.learning import learn


def learn_in_dbt(dbt: Any, session: Connection, sample: duckdb.DuckDBPyRelation) -> pa.Table:
    """Store the themes of a sample, and give the row of the model `theme_summary`."""
    rows = sample.to_arrow_table()
    with our_tables(dbt, session) as connection:
        notes = learn(connection, rows, STEPS.info)
    return pa.table({"statement_count": [len(rows)], "notes": ["\n".join(notes)], "error": [""]})
