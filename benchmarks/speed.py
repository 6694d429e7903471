"""Time whole processes beside their peers, from file to file."""

import argparse
import re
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
        self.whole = cache(lambda name: corpus(arguments, name, folder))
        self.file = lambda name: self.whole(f"{name}.train")
        self.medians = partial(medians, arguments.runs)

    def building(self, name: str) -> list[object]:
        database = self.folder / f"{name}.duckdb"
        return [*POLARITY, "build", self.file(name), "--encoder", "none", "--db", database]

    def training(self, name: str) -> list[object]:
        return [*peer("fasttext_train"), self.file(name), self.folder / f"{name}.bin"]

    def made(self, command: list[object]) -> Path:
        """Give the file that a command makes, which is its last argument."""
        file = Path(str(command[-1]))
        if not file.exists():
            run(*command)
        return file

    def themes(self, name: str) -> Rows:
        file, database = self.whole(name), self.folder / "themes.duckdb"
        ours, theirs = self.medians(
            [*POLARITY, "build", file, "--db", database],
            [*peer("topics"), file, self.out],
            before=partial(database.unlink, missing_ok=True),
        )
        database.replace(self.folder / f"{name.removesuffix('.train')}.duckdb")
        yield row(f"`build {name}`", ours, "BERTopic, on the reviews with 1 to 3 stars", theirs)

    def build(self) -> Rows:
        ours, theirs = self.medians(
            self.building("hotels"),
            [*peer("tfidf"), self.file("hotels"), self.out],
            before=partial((self.folder / "hotels.duckdb").unlink, missing_ok=True),
        )
        name = "TF-IDF and logistic regression, fit and predict"
        yield row("`build hotels.train --encoder none`", ours, name, theirs)

    def score(self, name: str) -> Rows:
        file = self.file(name)
        database, model = self.made(self.building(name)), self.made(self.training(name))
        score = [*POLARITY, "score", file, "--db", database, "--out", self.out]
        predict = [*peer("fasttext_predict"), file, model, self.out]
        ours, theirs = self.medians(score, predict)
        yield row(f"`score {name}.train`", ours, "fastText predicting", theirs)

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


COMPARISONS = {
    "themes-test": partial(Benchmark.themes, name="google_play.test"),
    "themes-train": partial(Benchmark.themes, name="google_play.train"),
    "build": Benchmark.build,
    "score-hotels": partial(Benchmark.score, name="hotels"),
    "score-google_play": partial(Benchmark.score, name="google_play"),
    "mine": Benchmark.mine,
}


def main() -> None:
    """Print the rows that are named, or all."""
    arguments = parse_arguments(__doc__, [*COMPARISONS, "sentence"], runs=3)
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


if __name__ == "__main__":
    main()
