"""Write the sources and seeds as Parquet, a folder for each, for `attach_sources` to find."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.parquet as pq

from polarity_rules.database.connection import Connection
from polarity_rules.project.layout import PROJECT, source_tables
from polarity_rules.spark.storage import Folder

# Spark gives each file to a task, and a review grows a hundredfold once it is unnested.
ROWS_PER_FILE = 20_000


def hand_over(connection: Connection, storage: Folder, only: Sequence[str] = ()) -> None:
    """Write what the models read from an open database, in place of an earlier handover."""
    tables = {table["name"]: connection.table(table["name"]) for table in source_tables()}
    tables["masks"] = connection.read_csv(str(PROJECT / "seeds/masks.csv"))
    for name in only or tables:
        folder = storage / "sources" / name
        folder.remove()
        folder.system.create_dir(folder.path)
        batches = tables[name].to_arrow_reader(ROWS_PER_FILE)
        # An empty table needs a file too, to give its columns.
        _write(batches.schema.empty_table(), folder, 0)
        for number, batch in enumerate(batches):
            _write(pa.table(batch), folder, number)


def _write(rows: pa.Table, folder: Folder, number: int) -> None:
    pq.write_table(rows, f"{folder.path}/part-{number}.parquet", filesystem=folder.system)
