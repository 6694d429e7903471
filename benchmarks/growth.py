"""Time a build on a tenth of hotels.train, on all, and on ten times it. Usage: growth.py DATA"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from harness import POLARITY, machine, print_table, run

SWAPPED_SHARE = 0.3


def variants(reviews: pa.Table, copies: int) -> Iterator[pa.Table]:
    """Give the reviews, then copies in which words trade places at random across reviews.

    Plain copies would make every pattern repeat. These share few long windows with the original.
    """
    chance = np.random.default_rng(0)
    yield reviews
    for _ in range(copies - 1):
        for batch in reviews.to_batches(10_000):
            words = pc.split_pattern(batch["text"], " ")
            order = np.arange(len(words.values))
            swapped = np.flatnonzero(chance.random(len(order)) < SWAPPED_SHARE)
            order[swapped] = chance.permutation(swapped)
            mixed = pa.ListArray.from_arrays(words.offsets, words.values.take(order))
            yield pa.table({"stars": batch["stars"], "text": pc.binary_join(mixed, " ")})


def builds(reviews: pa.Table, folder: Path) -> Iterator[list[object]]:
    """Give the rows of the table."""
    file, more = folder / "reviews.parquet", folder / "more.parquet"
    *_, last = variants(reviews[: len(reviews) // 100], 2)
    pq.write_table(last, more)
    for name, part, copies in (("0.1", reviews[::10], 1), ("1", reviews, 1), ("10", reviews, 10)):
        with pq.ParquetWriter(file, reviews.schema) as writer:
            for table in variants(part, copies):
                writer.write_table(table.cast(reviews.schema), 10_000)
        database = folder / f"{name}.duckdb"
        load = run(*POLARITY, "load", file, "--db", database)
        build = run(*POLARITY, "build", "--db", database, "--memory-limit", "4GB")
        size = database.stat().st_size / 1e9
        added = run(*POLARITY, "load", more, "--db", database)
        yield [
            *(name, f"{len(part) * copies:,}", load.seconds, f"{load.megabytes:,.0f}"),
            *(build.seconds, f"{build.megabytes:,.0f}", size, added.seconds),
        ]
        database.unlink()


def main(data: str) -> None:
    """Print the table."""
    reviews = pq.read_table(Path(data, "reviews/hotels.train.parquet"), columns=["stars", "text"])
    header = ["Times `hotels.train`", "Reviews", "`load` seconds", "Peak MB", "`build` seconds"]
    header += ["Peak MB", "File GB", f"Seconds to load {len(reviews) // 100:,} more"]
    with TemporaryDirectory() as folder:
        print_table(f"One run each on {machine()}", header, builds(reviews, Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
