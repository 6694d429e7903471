"""Take back what Spark built, so that every other command works as after a DuckDB build."""

from collections.abc import Mapping
from typing import Any

import pyarrow as pa
import pyarrow.dataset as ds

from polarity_rules.database.catalog import describe, drop_relations
from polarity_rules.database.connection import OWN_SCHEMA, Connection
from polarity_rules.database.stamps import write_stamps
from polarity_rules.errors import PolarityError
from polarity_rules.spark.storage import Folder

# Spark's warehouse has a folder for each schema of the spark target.
_FOLDERS = {"main": "polarity.db", OWN_SCHEMA: f"{OWN_SCHEMA}.db"}
KEPT = ("clue_scores", "review_scores")
"""The models that --keep-in-spark leaves as Parquet."""


def take_table(connection: Connection, storage: Folder, model: Mapping[str, Any]) -> None:
    """Copy a table that Spark built, in place of any that has its name."""
    name, schema = model["name"], "main" if model["is_public"] else OWN_SCHEMA
    drop_relations(connection, schema, {name})
    connection.register("spark_rows", read_table(storage, name, schema))
    connection.execute(f"create table {schema}.{name} as from spark_rows")
    connection.unregister("spark_rows")
    write_stamps(connection, {name: schema})
    if model["is_public"]:
        describe(connection, model)


def delete_kept(folder: Folder) -> None:
    """Delete what --keep-in-spark left in a folder."""
    for name in KEPT:
        (folder / name).remove()


def read_table(storage: Folder, name: str, schema_name: str = OWN_SCHEMA) -> pa.RecordBatchReader:
    """Give the rows of a table that Spark built."""
    folder = storage / "tables" / _FOLDERS[schema_name] / name
    found = folder.exists() and ds.dataset(folder.path, format="parquet", filesystem=folder.system)
    if not (found and found.files):
        raise PolarityError(
            f"Spark left no files in {folder}, so nothing was changed. "
            "Every machine must see that folder under that name."
        )
    # Spark marks its timestamps as UTC, where ours have no zone.
    schema = pa.schema(
        (field.name, pa.timestamp("us") if pa.types.is_timestamp(field.type) else field.type)
        for field in found.schema
    )
    return found.scanner().to_reader().cast(schema)
