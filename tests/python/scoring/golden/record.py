"""Record what the installed release says of each case's texts: `python record.py [CASE...]`."""

import json
import lzma
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from polarity_rules import Scorer

FOLDER = Path(__file__).parent
CASES = ("model_en", "model_ar", "lists_en", "lists_ar")


def open_scorer(case):
    kind, language = case.split("_")
    if kind == "lists":
        return Scorer(language=language)
    with TemporaryDirectory() as folder:
        model = Path(folder, "model.csv")
        model.write_bytes(lzma.decompress((FOLDER / f"{case}.csv.xz").read_bytes()))
        return Scorer(model)


def recorded(case):
    with lzma.open(FOLDER / f"{case}.jsonl.xz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def results(scorer, texts):
    """Give all that `explain` and `score` say of each text."""
    pairs = zip(scorer.explain(texts), scorer.score(texts), strict=True)
    return [{**asdict(explanation), **asdict(score)} for explanation, score in pairs]


def record(case, texts):
    with lzma.open(FOLDER / f"{case}.jsonl.xz", "wt", encoding="utf-8") as file:
        for row in results(open_scorer(case), texts):
            print(json.dumps(row, ensure_ascii=False), file=file)


if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        record(name, [row["text"] for row in recorded(name)])
