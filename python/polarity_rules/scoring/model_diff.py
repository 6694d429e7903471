"""What changed between two models, as a reviewer would want it."""

from importlib.resources import files

import pyarrow as pa

from polarity_rules.database.connection import connect
from polarity_rules.scoring.model import Model


def changes(old: Model, new: Model) -> pa.Table:
    """Give the entries that were added, dropped, reversed or moved much, most important first."""
    with connect() as connection:
        connection.register("old_entries", old.rows)
        connection.register("new_entries", new.rows)
        query = files(__package__).joinpath("model_diff.sql").read_text("utf-8")
        return connection.sql(query).to_arrow_table()
