"""Measure how time, memory and the database grow with the reviews, on hotels.train."""

import argparse
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq
from harness import POLARITY, Run, corpus, machine, medians, parse_arguments, print_table, run

SWAPPED_SHARE = 0.3
SMALL_FILES, SMALL_FILE_ROWS = 500, 20
SIZES = {"0.1x": (10, 1), "1x": (1, 1), "10x": (1, 10)}
"""One review in so many, and so many variants of those."""

Rows = Iterator[list[object]]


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
            texts = pc.binary_join(mixed, " ")
            yield pa.table(batch).set_column(batch.schema.get_field_index("text"), "text", texts)


class Benchmark:
    """Builds with `--memory-limit 4GB`, each time into a new database."""

    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.folder, self.database = folder, folder / "growth.duckdb"
        file = corpus(arguments, "hotels.train", folder)
        self.reviews = pq.read_table(file, columns=["stars", "text", "product", "date"])
        self.medians = partial(medians, arguments.runs)
        self.build = [*POLARITY, "build", "--db", self.database, "--memory-limit", "4GB"]
        self.whole: Run | None = None
        """The full build of the corpus, while the database still holds it."""

    def afresh(self, *command: object) -> Run:
        self.whole = None
        return self.medians(command, before=partial(self.database.unlink, missing_ok=True))[0]

    def size(self, name: str) -> list[object]:
        step, copies = SIZES[name]
        part, file, text_bytes = self.reviews[::step], self.folder / "reviews.parquet", 0
        with pq.ParquetWriter(file, part.schema) as writer:
            for table in variants(part, copies):
                writer.write_table(table.cast(part.schema), 10_000)
                text_bytes += pc.sum(pc.binary_length(table["text"])).as_py()
        build = self.afresh(*self.build, file)
        self.whole = build if name == "1x" else None
        size = self.database.stat().st_size
        return [
            *(name, f"{len(part) * copies:,}", build.seconds, build.cpu_seconds),
            *(f"{build.megabytes:,.0f}", text_bytes / 1e6, size / 1e6, size / text_bytes),
        ]

    def pinned(self) -> list[object]:
        if not self.whole:
            self.size("1x")
        assert self.whole
        model, more = self.folder / "model.csv", self.folder / "more.parquet"
        _, *new = variants(self.reviews[::100], 2)
        pq.write_table(pa.concat_tables(new), more)
        run(*POLARITY, "model", "save", model, "--db", self.database)
        run(*self.build, "--model", model)
        pinned = self.database.rename(self.folder / "pinned.duckdb")
        (added,) = self.medians(
            [*self.build, more, "--model", model],
            before=partial(shutil.copy, pinned, self.database),
        )
        pinned.unlink()
        return _beside("`build` 1% more with a pinned model", added, "A full `build`", self.whole)

    def files(self) -> list[object]:
        rows, folder = self.reviews[: SMALL_FILES * SMALL_FILE_ROWS], self.folder / "small"
        folder.mkdir()
        parts = rows.combine_chunks().to_batches(SMALL_FILE_ROWS)
        for number, part in enumerate(parts):
            pyarrow.csv.write_csv(part, folder / f"{number}.csv")
        pyarrow.csv.write_csv(rows, self.folder / "one.csv")
        many, one = (
            self.afresh(*POLARITY, "load", path, "--db", self.database)
            for path in (folder, self.folder / "one.csv")
        )
        return _beside(f"`load` {len(parts)} small CSV files", many, "One of the same rows", one)


def _beside(work: str, ours: Run, other: str, theirs: Run) -> list[object]:
    return [
        *(work, ours.seconds, ours.cpu_seconds, other, theirs.seconds, theirs.cpu_seconds),
        f"{ours.seconds / theirs.seconds:.2f}",
    ]


def main() -> None:
    """Print the rows that are named, or all."""
    # In this order, `pinned` finds the database that `1x` built.
    arguments = parse_arguments(__doc__, ["0.1x", "10x", "1x", "pinned", "files"], runs=1)
    title, costs = f"Medians of {arguments.runs} runs on {machine()}", ["Seconds", "CPU seconds"]
    with TemporaryDirectory() as folder:
        benchmark = Benchmark(arguments, Path(folder))
        if sizes := [name for name in arguments.names if name in SIZES]:
            header = ["`build` of `hotels.train`", "Reviews", *costs, "Peak MB"]
            header += ["Text MB", "Database MB", "Times the text"]
            print_table(title, header, map(benchmark.size, sizes))
        if others := [name for name in arguments.names if name not in SIZES]:
            header = ["Work", *costs, "Beside", *costs, "Times as long"]
            print_table(title, header, (getattr(benchmark, name)() for name in others))


if __name__ == "__main__":
    main()
