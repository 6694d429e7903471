"""The first paper's discordant windows, as fast as plain Python gives them."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import pyarrow.parquet as pq
from spacing import SPACED

_OUTER_APOSTROPHE = re.compile(r"'(?:(?!\w)|(?<!\w'))")
_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_PADDING = ["", "", ""]


def tokenize(text: str) -> list[str]:
    """Translate and split, which is three times quicker than a regular expression, where it can."""
    if not text.isascii():
        return _TOKEN.findall(text.lower().replace("’", "'"))
    return _OUTER_APOSTROPHE.sub(" ", text.encode().translate(SPACED).decode()).split()


def discordant_windows(reviews: str, lexicon: str) -> Iterator[tuple[bool, list[str]]]:
    """Give whether each window's review is positive, and its six slots."""
    with Path(lexicon).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    discordant = {
        is_positive: {row["word"] for row in rows if (float(row["polarity"]) > 0) != is_positive}
        for is_positive in (True, False)
    }
    for batch in pq.ParquetFile(reviews).iter_batches(4096, columns=["stars", "text"]):
        for stars, text in zip(*batch.to_pydict().values(), strict=True):
            if stars != 3:
                clues = discordant[stars > 3]
                tokens = _PADDING + tokenize(text) + _PADDING
                for j in [j for j, token in enumerate(tokens) if token in clues]:
                    yield stars > 3, tokens[j - 3 : j] + tokens[j + 1 : j + 4]
