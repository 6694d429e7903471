"""Hold a file's rows on disk, so that all can be judged before any is stored."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.connection import Connection
from polarity_rules.reading import REVIEW_SCHEMA

_SCHEMA = REVIEW_SCHEMA.append(pa.field("row_index", pa.int64()))
_SAMPLE_PER_BATCH = 300
_SAMPLE_LIMIT = 5000


class Spool:
    """The rows of one file, numbered from 1 in `row_index`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.rows = 0
        self.sample: list[str] = []
        """Texts from all through the file."""

    def fill(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """Keep batches, and pass them on."""
        with pa.ipc.new_stream(str(self._path), _SCHEMA) as writer:
            for batch in filter(len, batches):
                numbered = batch.append_column(
                    "row_index", pa.array(np.arange(len(batch)) + self.rows + 1)
                )
                self.rows += len(batch)
                self._take_sample(batch["text"].drop_null())
                writer.write_batch(numbered.cast(_SCHEMA))
                yield numbered

    def drain(self) -> Iterator[pa.RecordBatch]:
        """Give the batches again, and free their space."""
        with pa.OSFile(str(self._path)) as file:
            yield from pa.ipc.open_stream(file)
        self._path.unlink()

    def _take_sample(self, texts: pa.Array) -> None:
        self.sample += texts[:: len(texts) // _SAMPLE_PER_BATCH + 1].to_pylist()
        if len(self.sample) > _SAMPLE_LIMIT:
            del self.sample[::2]


def chosen_rows(
    connection: Connection, batch: pa.RecordBatch, query: str
) -> Iterator[pa.RecordBatch]:
    """Give the rows of a spooled batch that a query chooses, if any, with the query's columns.

    The query takes the batch's first and last `row_index`, and gives that column first.
    """
    first = batch["row_index"][0].as_py()
    chosen = connection.sql(f"{query} order by 1", params=[first, first + len(batch) - 1])
    for found in chosen.to_arrow_table().combine_chunks().to_batches():
        rows = batch if len(found) == len(batch) else batch.take(pc.subtract(found[0], first))
        for column in found.schema.names[1:]:
            rows = rows.append_column(column, found[column])
        yield rows
