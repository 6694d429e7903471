"""Measure the spans and polarity of mentions beside VADER. Usage: aspects.py DATA

The settings were chosen on the sentences whose id has an even CRC-32. The others are held out.
"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import pyarrow.parquet as pq
from harness import POLARITY, print_table, run
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from polarity_rules import Mention, Scorer

LEARNED_FROM = {"restaurants": "restaurants", "laptops": "tablets", "mixed": "restaurants"}
SIGNS = {"positive": 1, "negative": -1}

Label = tuple[int, int, str]
Sentence = tuple[str, list[Label], list[Mention]]


def balanced(verdicts: Sequence[tuple[int, float]]) -> float:
    """The mean of the two classes' recalls, from each true sign and a score. Zero earns half."""
    return statistics.mean(
        statistics.mean(
            50 * (1 + (score * sign > 0) - (score * sign < 0))
            for sign, score in verdicts
            if sign == wanted
        )
        for wanted in SIGNS.values()
    )


def figures(sentences: Sequence[Sentence]) -> list[float]:
    """Give one row's figures."""
    vader = SentimentIntensityAnalyzer().polarity_scores
    ours, peers, polar, exact = [], [], 0, 0
    for text, labels, mentions in sentences:
        exact += len({label[:2] for label in labels} & {(x.start, x.end) for x in mentions})
        for start, end, label in labels:
            polar += label in SIGNS
            over = [each for each in mentions if each.start < end and start < each.end]
            if over and label in SIGNS:
                ours.append((SIGNS[label], SIGNS.get(over[0].polarity, 0)))
                peers.append((SIGNS[label], vader(text)["compound"]))
    labelled, found = (sum(len(each[part]) for each in sentences) for part in (1, 2))
    shares = (len(ours) / polar, exact / found, exact / labelled, 2 * exact / (labelled + found))
    return [float(balanced(ours)), float(balanced(peers)), *(100 * share for share in shares)]


def rows(data: Path, folder: Path) -> Iterator[list[object]]:
    """Give each labelled set's figures, on its held-out half and whole."""

    @cache
    def scorer(corpus: str) -> Scorer:
        database = folder / f"{corpus}.duckdb"
        run(
            *POLARITY,
            "build",
            data / "reviews" / f"{corpus}.train.parquet",
            "--db",
            database,
            "--encoder",
            "none",
        )
        return Scorer(database)

    for name, corpus in LEARNED_FROM.items():
        texts, labels = {}, defaultdict(list)
        for row in pq.read_table(data / "aspects" / f"{name}.parquet").to_pylist():
            key = str(row["sentence_id"])
            texts[key] = row["text"]
            if row["aspect"]:
                labels[key].append((int(row["span_start"]), int(row["span_end"]), row["label"]))
        found = scorer(corpus).aspects(list(texts.values()))
        sentences = {
            key: (each.text, labels[key], each.mentions)
            for key, each in zip(texts, found, strict=True)
        }
        held_out = [each for key, each in sentences.items() if crc32(key.encode()) % 2]
        yield [name, "held out", *figures(held_out)]
        yield [name, "all", *figures(list(sentences.values()))]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        print_table(
            "Aspects, in percent. VADER is given the sentence",
            ["Set", "Sentences", "Polarity", "VADER", "Overlapped", "Precision", "Recall", "F"],
            rows(Path(sys.argv[1]), Path(scratch)),
        )
