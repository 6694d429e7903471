"""Reproduce the figures of docs/second-paper.md through the command line.

    python benchmarks/context.py DATA_DIR [--appendix appendix-a.tsv]

DATA_DIR holds phrases/ and sentences/, with NAME.train.parquet and NAME.test.parquet, and
lexicons/. The appendix has the columns word, prior_polarity, contextual_polarity and phrase.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from polarity_rules.languages import get_language
from polarity_rules.loading import tagging
from polarity_rules.tokenizing.scanner import scan

NILEULEX = "lexicons/NileULex_v0.27.xlsx"
CORPORA = (
    ("mpqa", "mpqa", "lexicons/subjclueslen1-HLTEMNLP05.tff"),
    ("arabic_hotels", "mpqa_arabic", NILEULEX),
)


def polarity(*arguments: object) -> str:
    """Run the command, and give what it printed."""
    command = [sys.executable, "-c", "from polarity_rules.cli import main; main()"]
    return subprocess.check_output([*command, *map(str, arguments)], text=True)


def measure(data: Path, folder: Path) -> None:
    """Train on each language's training files, and print the figures on its test files."""
    for phrases, sentences, lexicon in CORPORA:
        database = folder / f"{phrases}.duckdb"
        polarity(
            *("train", "--db", database, "--lexicon", data / lexicon),
            *("--phrases", data / f"phrases/{phrases}.train.parquet"),
            *("--sentences", data / f"sentences/{sentences}.train.parquet"),
        )
        for name in (f"phrases/{phrases}", f"sentences/{sentences}"):
            print(f"== {name}", flush=True)
            print(polarity("evaluate", data / f"{name}.test.parquet", "--db", database))


def measure_appendix(data: Path, appendix: Path, folder: Path) -> None:
    """Train on arabic_hotels, with the appendix's priors over NileULex's, and run its phrases."""
    with appendix.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    arabic = get_language("ar")
    entries = tagging.read(str(data / NILEULEX), arabic).entries
    priors = {
        word: "positive" if entry.value > 0 else "negative" for word, entry in entries.items()
    }
    priors |= {arabic.normalize(row["word"]): row["prior_polarity"] for row in rows}
    lexicon = _write(folder / "lexicon.csv", ["word", "polarity"], list(priors.items()))

    # The appendix labels one word of a phrase, so any other clue is left out, as `both` is.
    spans = []
    for number, row in enumerate(rows):
        for token in scan(row["phrase"], arabic)[0]:
            is_listed = token.word.removeprefix("و") == arabic.normalize(row["word"])
            label = row["contextual_polarity"] if is_listed else "both"
            spans.append((number, row["phrase"], token.start, token.end, label))
    header = ["sentence_id", "text", "span_start", "span_end", "label"]
    phrases = _write(folder / "appendix.csv", header, spans)

    database = folder / "appendix.duckdb"
    training = data / "phrases/arabic_hotels.train.parquet"
    polarity("train", "--db", database, "--lexicon", lexicon, "--phrases", training)
    print("== appendix A")
    for each in json.loads(polarity("evaluate", phrases, "--db", database, "--json"))["methods"]:
        if each["step"] == "chained":
            right = round(each["accuracy"] * each["count"] / 100)
            print(f"  {each['method']:8} {right} of {each['count']}")


def _write(path: Path, header: list[str], rows: list[Any]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def main() -> None:
    """Print every figure."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_DIR")
    parser.add_argument("--appendix", type=Path, help="The paper's 13 phrases, as TSV.")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="polarity-") as folder:
        measure(arguments.data, Path(folder))
        if arguments.appendix:
            measure_appendix(arguments.data, arguments.appendix, Path(folder))


if __name__ == "__main__":
    main()
