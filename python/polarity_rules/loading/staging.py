"""Hold the rows of a load's files, so that all can be compared before any is stored."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from polarity_rules.database.connection import DRAFT_MEGABYTES, Connection
from polarity_rules.database.rows import count, insert_rows, lent
from polarity_rules.loading.scripts import script
from polarity_rules.loading.storing import last_key
from polarity_rules.pipeline import batched, map_ahead
from polarity_rules.reading import ReadOptions
from polarity_rules.reading.reviews import ReviewFile

# Strangers do write the same few words, but not this many bytes.
LONG_TEXT = 80
# Small files are gathered into batches of this size, as each statement has a cost.
_BATCH_BYTES = 8_000_000
# DuckDB cannot spill all that it holds while it compares versions.
_BYTES_PER_VERSION = 250
_SPOOL_SCHEMA = pa.schema({"text": pa.string()})
_STAGE = f"""
    insert into staged by name
    select * exclude (text), md5(text) as text_hash, strlen(text) >= {LONG_TEXT} as is_long
    from batch
"""


class Stage:
    """Rows in the temporary table `staged`, and their texts in a file, in `version_key` order."""

    def __init__(self, connection: Connection, scratch: Path) -> None:
        self._connection = connection
        self.scratch = scratch
        self._spool = scratch / "rows.arrow"
        self._loads: list[dict[str, object]] = []
        self._last_load = count(connection, "select max(load_key) from loads")
        self._first_key = last_key(connection) + 1
        self.rows = 0
        connection.execute(script("staging"))

    @property
    def last_key(self) -> int:
        """The greatest key that a stored review or a staged row has had."""
        return self._first_key + self.rows - 1

    def fill(self, files: Iterable[ReviewFile], options: ReadOptions) -> None:
        """Read files into the stage."""
        batches = (batch for file in files for batch in self._numbered(file, options))
        with pa.ipc.new_stream(str(self._spool), _SPOOL_SCHEMA) as writer:

            def stage(gathered: list[pa.RecordBatch]) -> None:
                rows = pa.Table.from_batches(gathered).combine_chunks()
                writer.write_table(rows.select(["text"]))
                with lent(self._connection, "batch", rows):
                    self._connection.execute(_STAGE)

            # Each batch is staged while the next is read.
            gathered = batched(batches, lambda batch: batch.nbytes, _BATCH_BYTES)
            deque(map_ahead(stage, gathered, ahead=1), maxlen=0)
        if self._loads:
            columns = pa.Table.from_pylist(self._loads).to_pydict()
            insert_rows(self._connection, "staged_loads", **columns)

    def with_texts(self, query: str) -> Iterator[pa.Table]:
        """Give a query's rows a batch at a time, each with its text in place of `version_key`."""
        if not count(self._connection, f"select count(version_key) from ({query})"):
            return
        first = self._first_key
        with pa.OSFile(str(self._spool)) as file:
            for batch in pa.ipc.open_stream(file):
                rows = self._connection.sql(
                    f"from ({query}) where version_key between ? and ? order by version_key",
                    params=[first, first + len(batch) - 1],
                ).to_arrow_table()
                texts = batch["text"]
                if len(rows) < len(batch):
                    texts = texts.take(rows["version_key"].to_numpy() - first)
                if len(rows):
                    yield rows.drop_columns("version_key").append_column("text", texts)
                first += len(batch)

    def make_room(self, versions: int) -> None:
        """Allow the memory that comparing this many versions needs, until the stage is closed."""
        megabytes = DRAFT_MEGABYTES + versions * _BYTES_PER_VERSION // 1_000_000
        self._connection.execute("set memory_limit = ?", [f"{megabytes}MB"])

    def close(self) -> None:
        """Free the space, memory and names that the load took. This commits, and begins anew."""
        self._spool.unlink(missing_ok=True)
        made = self._connection.execute(
            "select table_type = 'VIEW', table_name from information_schema.tables "
            "where table_catalog = 'temp'"
        )
        for is_view, name in made.fetchall():
            self._connection.execute(f"drop {'view' if is_view else 'table'} temp.{name}")
        self._connection.execute("commit; begin")
        self.make_room(0)

    def _numbered(self, file: ReviewFile, options: ReadOptions) -> Iterator[pa.RecordBatch]:
        load_key, rows = self._last_load + len(self._loads) + 1, 0
        for batch in filter(len, file):
            places = np.arange(len(batch))
            yield (
                batch.append_column("version_key", pa.array(places + self.last_key + 1))
                .append_column("row_index", pa.array(places + rows + 1))
                .append_column("load_key", pa.array(np.full(len(batch), load_key)))
            )
            rows += len(batch)
            self.rows += len(batch)
        id_kind = "named" if file.id_was_named else "own" if file.id_is_review_id else "plain"
        self._loads.append(
            {
                "load_key": load_key,
                "file": file_name(file.path, options.table),
                "digest": _digest(file.path, rows),
                "id_kind": id_kind,
                "settles_ratings": bool(options.rating_column or options.rating_map),
            }
        )


def file_name(path: Path | str, table: str | None = None) -> str:
    """Give the name under which the database knows a file or a server."""
    name = path if isinstance(path, str) else str(path.resolve())
    name = name.encode(errors="backslashreplace").decode()
    return f"{name}#{table}" if table else name


def _digest(path: Path | str, rows: int) -> str | None:
    """Name a file's bytes, and how many rows they were read as. A pipe or a server has none."""
    if isinstance(path, str) or not path.is_file():
        return None
    with path.open("rb") as file:
        return f"{hashlib.file_digest(file, 'sha256').hexdigest()}:{rows}"
