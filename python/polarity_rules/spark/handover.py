"""Write the sources and seeds as Parquet, a folder for each, for `attach_sources` to find."""

import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from polarity_rules.database.connection import Connection
from polarity_rules.project.layout import seed_names, source_tables
from polarity_rules.project.renderer import Renderer

# Spark gives each file to a task, and a review grows a hundredfold once it is unnested.
ROWS_PER_FILE = 20_000


def hand_over(connection: Connection, folder: Path) -> None:
    """Write all that the models read from an open database, in place of an earlier handover."""
    queries = {table["name"]: f"from {table['name']}" for table in source_tables()}
    for name, query in (queries | Renderer(connection).plan(seed_names())).items():
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir(parents=True)
        batches = connection.sql(query).to_arrow_reader(ROWS_PER_FILE)
        # An empty table needs a file too, to give its columns.
        pq.write_table(batches.schema.empty_table(), folder / name / "part-0.parquet")
        for number, batch in enumerate(batches):
            pq.write_table(pa.table(batch), folder / name / f"part-{number}.parquet")
