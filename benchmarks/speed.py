"""Time whole processes beside their peers, from file to file."""

import argparse
import os
import re
import shutil
import statistics
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

import duckdb
import pyarrow.parquet as pq
from harness import POLARITY, Run, corpus, machine, medians, parse_arguments, peer, print_table, run

from polarity_rules import Scorer
from polarity_rules.lexicons import read_lexicon

SENTENCE = "It used to be great, but now the app does not open."
# The peer's tokenizer knows no markup or addresses, so it finds slightly other rules.
RULE_COUNT_TOLERANCE = 0.02

Rows = Iterator[list[object]]


def row(work: str, ours: Run, name: str, theirs: Run) -> list[object]:
    """Set our run beside a peer's."""
    cells = [(each.seconds, each.cpu_seconds, f"{each.megabytes:,.0f}") for each in (ours, theirs)]
    return [work, *cells[0], name, *cells[1], f"{theirs.seconds / ours.seconds:.2f}"]


class Benchmark:
    """Each row builds what it needs, unless an earlier one has."""

    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.folder, self.out = folder, folder / "out.parquet"
        self.file = cache(lambda name: corpus(arguments, f"{name}.train", folder))
        self.medians = partial(medians, arguments.runs)

    def building(self, name: str) -> list[object]:
        return [*POLARITY, "build", self.file(name), "--db", self.folder / f"{name}.duckdb"]

    def training(self, name: str) -> list[object]:
        return [*peer("fasttext_train"), self.file(name), self.folder / f"{name}.bin"]

    def made(self, command: list[object]) -> Path:
        """Give the file that a command makes, which is its last argument."""
        file = Path(str(command[-1]))
        if not file.exists():
            run(*command)
        return file

    def build(self) -> Rows:
        tf_idf = [*peer("tfidf"), self.file("hotels"), self.out]
        fresh = partial((self.folder / "hotels.duckdb").unlink, missing_ok=True)
        ours, *theirs = self.medians(
            self.building("hotels"), tf_idf, self.training("hotels"), before=fresh
        )
        names = "TF-IDF and logistic regression, fit and predict", "fastText training"
        for name, each in zip(names, theirs, strict=True):
            yield row("Full `build` of `hotels.train`", ours, name, each)

    def score(self, name: str) -> Rows:
        file, cores = self.file(name), os.cpu_count()
        database, model = self.made(self.building(name)), self.made(self.training(name))
        score = [*POLARITY, "score", file, "--db", database, "--out", self.out]
        predict = [*peer("fasttext_predict"), file, model, self.out]
        explained, bare, alone, shared = self.medians(
            score, [*score, "--no-explanation"], [*predict, 1], [*predict, cores]
        )
        for how, ours in (("", explained), (" --no-explanation", bare)):
            yield row(f"`score {name}.train{how}`", ours, "fastText predicting", alone)
            yield row("The same", ours, f"The same, in {cores} processes", shared)

    def mine(self) -> Rows:
        # Both use VADER's entries that match [a-z]+.
        vader = read_lexicon(
            "vader", lambda entry: entry if re.fullmatch("[a-z]+", entry) else None
        )
        lexicon, database = self.folder / "plain.csv", self.folder / "mined.duckdb"
        lines = (f"{word},{entry.value}\n" for word, entry in vader.entries.items())
        lexicon.write_text("word,polarity\n" + "".join(lines))
        mine = [*POLARITY, "build", self.file("hotels"), "--db", database, "--lexicon", lexicon]
        ours, theirs = self.medians(
            [*mine, "--min-weight", 1, "--select", "+variation_rules"],
            [*peer("fpgrowth"), self.file("hotels"), lexicon, self.out],
            before=partial(database.unlink, missing_ok=True),
        )
        with duckdb.connect(database, read_only=True) as connection:
            ((count,),) = connection.execute("select count(*) from variation_rules").fetchall()
        their_count = pq.read_metadata(self.out).num_rows
        if abs(count - their_count) > RULE_COUNT_TOLERANCE * count:
            sys.exit(f"We find {count:,} rules and fpgrowth {their_count:,}: not the same work.")
        work = f"Mine {count:,} rules from `hotels.train`"
        yield row(work, ours, f"pyfim's `fpgrowth`, {their_count:,} rules", theirs)

    def sentence(self) -> Rows:
        database = self.made(self.building("hotels"))
        scorer = Scorer(database)
        for name, call in (("score", scorer.score), ("explain", scorer.explain)):
            seconds = statistics.median(repeat(partial(call, SENTENCE), number=1, repeat=101))
            yield [f"`Scorer.{name}`, once open", f"{1000 * seconds:.1f} ms"]
        (explain,) = self.medians([*POLARITY, "explain", SENTENCE, "--db", database])
        yield ["`polarity explain`, whole process", f"{explain.seconds:.2f} s"]

    def start(self) -> Rows:
        """Show what it saves to start dbt beside the loader, and to keep its parse."""
        file, database = self.file("restaurants"), self.folder / "start.duckdb"
        build, cache_folder = [*POLARITY, "build", "--db", database], self.folder / "cache"
        fresh = partial(database.unlink, missing_ok=True)
        (whole,) = self.medians([*build, file], before=fresh)
        yield ["`build FILE`", whole.seconds]
        steps = self.medians([*POLARITY, "load", file, "--db", database], build, before=fresh)
        yield ["`load FILE`, then `build`", sum(step.seconds for step in steps)]
        (cold,) = self.medians(
            ["env", f"XDG_CACHE_HOME={cache_folder}", *build, file],
            before=lambda: (fresh(), shutil.rmtree(cache_folder, ignore_errors=True)),
        )
        yield ["`build FILE`, with an empty cache", cold.seconds]


COMPARISONS = {
    "build": Benchmark.build,
    "score-hotels": partial(Benchmark.score, name="hotels"),
    "score-google_play": partial(Benchmark.score, name="google_play"),
    "mine": Benchmark.mine,
}


def main() -> None:
    """Print the rows that are named, or all."""
    arguments = parse_arguments(__doc__, [*COMPARISONS, "sentence", "start"], runs=3)
    costs = ["Seconds", "CPU seconds", "Peak MB"]
    with TemporaryDirectory() as folder:
        benchmark = Benchmark(arguments, Path(folder))
        if chosen := [COMPARISONS[name] for name in arguments.names if name in COMPARISONS]:
            print_table(
                f"Medians of {arguments.runs} runs on {machine()}",
                ["Work", *costs, "Peer", *costs, "Times as fast"],
                (line for comparison in chosen for line in comparison(benchmark)),
            )
        if "sentence" in arguments.names:
            print_table("One sentence", ["Call", "Median"], benchmark.sentence())
        if "start" in arguments.names:
            print_table("Starting dbt, on `restaurants`", ["Work", "Seconds"], benchmark.start())


if __name__ == "__main__":
    main()
