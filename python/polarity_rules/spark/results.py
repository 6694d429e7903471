"""Take back what Spark built, so that every other command works as after a DuckDB build."""

from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.dataset as ds

from polarity_rules.database.catalog import describe, drop_relations, table_names
from polarity_rules.database.connection import OWN_SCHEMA, Connection
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import model_entries, public_models, seed_names, sql_files

PER_REVIEW = ("clue_scores", "review_scores")
# `evaluate` reads the first, and `remove` knows a built database by the second.
_SMALL = ("rule_entries", "weight_entries", "aspect_entries", "build_settings")


def take_back(
    connection: Connection, warehouse: Path, built: set[str], left: Iterable[str] = ()
) -> None:
    """Copy the public and the learned tables among those built, except those to be left."""
    public, entries = public_models(), model_entries()
    wanted = {*public, *_SMALL}.difference(left)
    # What an earlier DuckDB build left of the steps between would no longer match the results.
    drop_relations(connection, OWN_SCHEMA, (sql_files("models").keys() | seed_names()) - wanted)
    drop_relations(connection, "main", table_names(connection).intersection(left))
    for name in sorted(built & wanted):
        schema = "main" if name in public else OWN_SCHEMA
        drop_relations(connection, schema, {name})
        connection.register("spark_rows", _rows(table_folder(warehouse, name)))
        connection.execute(f"create table {schema}.{name} as from spark_rows")
        connection.unregister("spark_rows")
        if name in public:
            describe(connection, entries[name])


def table_folder(warehouse: Path, name: str) -> Path:
    """Find a table's Parquet in Spark's warehouse."""
    for folder in warehouse.glob(f"*.db/{name}"):
        if any(folder.glob("*.parquet")):
            return folder
    raise PolarityError(
        f"Spark left no files for {name} in {warehouse}, so nothing was changed. "
        "Every machine must see that folder at that path."
    )


def _rows(folder: Path) -> pa.RecordBatchReader:
    files = ds.dataset(folder, format="parquet")
    # Spark marks its timestamps as UTC, where ours have no zone.
    schema = pa.schema(
        (field.name, pa.timestamp("us") if pa.types.is_timestamp(field.type) else field.type)
        for field in files.schema
    )
    return files.scanner().to_reader().cast(schema)
