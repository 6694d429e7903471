"""Time whole processes beside their peers. Usage: speed.py DATA [RUNS]"""

import re
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

from harness import POLARITY, Run, machine, peer, print_table, run

from polarity_rules import Scorer
from polarity_rules.lexicons import read_lexicon


def plain_words(folder: Path) -> Path:
    """Write VADER's entries that match [a-z]+, the lexicon that all three counters use."""
    entries = read_lexicon("vader", lambda entry: entry if re.fullmatch("[a-z]+", entry) else None)
    rows = (f"{word},{entry.value}\n" for word, entry in entries.entries.items())
    (folder / "plain.csv").write_text("word,polarity\n" + "".join(rows))
    return folder / "plain.csv"


def medians(runs: int, *commands: list[object], fresh: Path | None = None) -> list[Run]:
    """Run the commands in turn, so that a slow spell of the machine falls on all alike."""
    results: list[list[Run]] = [[] for _ in commands]
    for _ in range(runs):
        if fresh:
            fresh.unlink(missing_ok=True)
        for found, command in zip(results, commands, strict=True):
            found.append(run(*command))
    return [
        Run(
            statistics.median(each.seconds for each in found),
            max(each.megabytes for each in found),
            found[-1].output,
        )
        for found in results
    ]


def row(work: str, ours: Run, name: str, theirs: Run) -> list[object]:
    """Set our run beside a peer's."""
    cells = [(each.seconds, f"{each.megabytes:,.0f}") for each in (ours, theirs)]
    return [work, *cells[0], name, *cells[1], theirs.seconds / ours.seconds]


def comparisons(reviews: Path, folder: Path, runs: int) -> Iterator[list[object]]:
    """Give the rows of the table."""
    hotels, lexicon = reviews / "hotels.train.parquet", plain_words(folder)
    database, out = folder / "hotels.duckdb", folder / "out.parquet"
    build = [*POLARITY, "build", hotels, "--db", database]

    mine = [*build, "--lexicon", lexicon, "--min-weight", 1, "--select", "+variation_rules"]
    counters = [[*peer(name), hotels, lexicon] for name in ("fpgrowth", "counter")]
    ours, *theirs = medians(runs, mine, *counters, fresh=database)
    for name, each in zip(("pyfim `fpgrowth`", "`Counter`"), theirs, strict=True):
        count = f"{int(each.output):,}"
        if count not in ours.output:
            sys.exit(f"{name} counts {count} rules, and we do not:\n{ours.output}")
        yield row(f"Mine {count} rules from `hotels.train`", ours, name, each)

    (ours,) = medians(runs, build, fresh=database)
    # This takes VADER minutes, so it runs once.
    yield row("Full `build` of `hotels.train`", ours, "VADER", run(*peer("vader"), hotels, out))

    for name in ("hotels.test", "google_play.train"):
        file = reviews / f"{name}.parquet"
        score = [*POLARITY, "score", file, "--db", database, "--out", out]
        ours, vader = medians(runs, score, [*peer("vader"), file, out])
        yield row(f"`score` `{name}`", ours, "VADER", vader)


def latencies(database: Path) -> Iterator[list[object]]:
    """Give the time to answer about one sentence."""
    text = "It used to be great, but now the app does not open."
    scorer = Scorer(database)
    for name, call in (("score", scorer.score), ("explain", scorer.explain)):
        seconds = statistics.median(repeat(lambda call=call: call(text), number=1, repeat=51))
        yield [f"`Scorer.{name}`, once open", f"{1000 * seconds:.0f} ms"]
    (explain,) = medians(5, [*POLARITY, "explain", text, "--db", database])
    yield ["`polarity explain`, whole process", f"{explain.seconds:.1f} s"]


def main(data: str, runs: str = "3") -> None:
    """Print both tables."""
    header = ["Work", "Seconds", "Peak MB", "Peer", "Seconds", "Peak MB", "Times faster"]
    with TemporaryDirectory() as folder:
        rows = comparisons(Path(data, "reviews"), Path(folder), int(runs))
        print_table(f"Medians of {runs} runs on {machine()}", header, rows)
        print_table("One sentence", ["Call", "Median"], latencies(Path(folder, "hotels.duckdb")))


if __name__ == "__main__":
    main(*sys.argv[1:])
