"""Measure balanced accuracy beside VADER and TF-IDF. Usage: accuracy.py DATA [TABLE...]"""

import csv
import json
import statistics
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow.compute as pc
import pyarrow.parquet as pq
from harness import POLARITY, peer, print_table, run
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from polarity_rules import Scorer

ENGLISH = ("google_play", "hotels", "clothing")
LEXICONS = {
    "SentiWordNet": "SentiWordNet_3.0.0.txt.gz",
    "Hu and Liu": "hu_liu",
    "MPQA": "subjclueslen1-HLTEMNLP05.tff",
    "AFINN": "AFINN-en-165.txt",
}
NEGATED = r"(?i)\b(not|no|never|nothing|nobody|without|cannot|dont|cant)\b|n['’]t"
SMALL_SIZE, SMALL_SEEDS = 300, 5

Rows = Iterator[Sequence[object]]


def balanced(scores: np.ndarray, is_positive: np.ndarray) -> float:
    """The mean of the two classes' recalls, where no verdict earns half."""
    verdicts = np.sign(scores)
    return float(50 + 25 * (verdicts[is_positive].mean() - verdicts[~is_positive].mean()))


class Benchmark:
    """Learns from each corpus's train file, and measures on its test file."""

    def __init__(self, data: Path, folder: Path) -> None:
        self.data, self.folder = data, folder
        self.built, self.vader = cache(self._built), cache(self._vader)

    def file(self, corpus: str, split: str) -> Path:
        return self.data / "reviews" / f"{corpus}.{split}.parquet"

    def rated(self, corpus: str, split: str) -> tuple[list[str], np.ndarray]:
        reviews = pq.read_table(self.file(corpus, split), filters=pc.field("stars") != 3)
        return reviews["text"].to_pylist(), reviews["stars"].to_numpy() > 3

    def evaluate(self, corpus: str, database: Path) -> dict[str, float]:
        ran = run(*POLARITY, "evaluate", self.file(corpus, "test"), "--json", "--db", database)
        return {
            row["method"]: row["balanced_accuracy"] for row in json.loads(ran.output)["methods"]
        }

    def learn_and_evaluate(self, corpus: str, train: Path, *options: object) -> dict[str, float]:
        """`evaluate` learns for itself from a database that is not built."""
        database = self.folder / "scratch.duckdb"
        database.unlink(missing_ok=True)
        run(*POLARITY, "load", train, "--db", database, *options)
        return self.evaluate(corpus, database)

    def _built(self, corpus: str) -> Path:
        database = self.folder / f"{corpus}.duckdb"
        run(*POLARITY, "build", self.file(corpus, "train"), "--db", database)
        return database

    def _vader(self, corpus: str) -> float:
        out = self.folder / "vader.parquet"
        run(*peer("vader"), self.file(corpus, "test"), out)
        stars = pq.read_table(self.file(corpus, "test"))["stars"].to_numpy()
        return balanced(pq.read_table(out)["score"].to_numpy()[stars != 3], stars[stars != 3] > 3)

    def tf_idf(self, corpus: str) -> float:
        model = make_pipeline(
            TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
            LogisticRegression(C=4, class_weight="balanced", solver="liblinear"),
        ).fit(*self.rated(corpus, "train"))
        texts, is_positive = self.rated(corpus, "test")
        return balanced(model.decision_function(texts), is_positive)

    def reviews(self) -> Rows:
        """Method | google_play | hotels | clothing | arabic_apps"""
        corpora = (*ENGLISH, "arabic_apps")
        ours = [self.evaluate(corpus, self.built(corpus)) for corpus in corpora]
        for method in ours[0]:
            yield [f"polarity-rules: {method}", *(figures[method] for figures in ours)]
        yield ["VADER", *map(self.vader, ENGLISH), ""]
        yield ["TF-IDF, logistic regression", *map(self.tf_idf, corpora)]

    def small(self) -> Rows:
        """Corpus | Mean | Worst | VADER"""
        for corpus in ENGLISH:
            train, found = pq.read_table(self.file(corpus, "train")), []
            for seed in range(SMALL_SEEDS):
                chosen = np.random.default_rng(seed).choice(len(train), SMALL_SIZE, replace=False)
                pq.write_table(train.take(chosen), self.folder / "small.parquet")
                figures = self.learn_and_evaluate(corpus, self.folder / "small.parquet")
                found.append(figures["everything"])
            yield [corpus, statistics.mean(found), min(found), self.vader(corpus)]

    def phrases(self) -> Rows:
        """Scorer | Phrase cases | MPQA phrases | MPQA phrases with a negator"""
        with (self.data / "phrase_cases.tsv").open(encoding="utf-8") as file:
            cases = list(csv.DictReader(file, delimiter="\t"))
        spans = [
            (row["text"][int(row["span_start"]) : int(row["span_end"])], row["label"])
            for row in pq.read_table(self.data / "phrases/mpqa.test.parquet").to_pylist()
            if row["label"] in ("positive", "negative") and row["span_start"] is not None
        ]
        texts, labels = zip(*((row["text"], row["expected"]) for row in cases), *spans, strict=True)
        is_positive = np.array(labels) == "positive"
        is_span = np.arange(len(texts)) >= len(cases)
        is_negated = is_span & np.array(pc.match_substring_regex(list(texts), NEGATED))

        vader = SentimentIntensityAnalyzer().polarity_scores
        scores = {"VADER": [vader(text)["compound"] for text in texts]}
        for corpus in (None, "google_play", "hotels"):
            scorer = Scorer(self.built(corpus) if corpus else None)
            name = f"learned from {corpus}" if corpus else "nothing learned"
            scores[f"polarity-rules, {name}"] = [each.score for each in scorer.score(texts)]
        for name, values in scores.items():
            found = np.array(values)
            right = (np.where(is_positive, found, -found) > 0)[~is_span].sum()
            yield [
                *(name, f"{right} of {len(cases)}"),
                *(balanced(found[part], is_positive[part]) for part in (is_span, is_negated)),
            ]

    def lexicons(self) -> Rows:
        """Lexicon: alone, then with learning | google_play | hotels | clothing"""
        paths = {name: self.data / "lexicons" / file for name, file in LEXICONS.items()}
        for name, lexicon in {**paths, "None": "none"}.items():
            found = [
                self.learn_and_evaluate(corpus, self.file(corpus, "train"), "--lexicon", lexicon)
                for corpus in ENGLISH
            ]
            yield [name, *(f"{x['lexicon alone']:.1f}, {x['everything']:.1f}" for x in found)]


def main(data: str, *tables: str) -> None:
    """Print the tables that are named, or all. Each one's docstring is its header."""
    with TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(data), Path(folder))
        for name in tables or ("reviews", "small", "phrases", "lexicons"):
            table = getattr(benchmark, name)
            print_table(name, table.__doc__.split(" | "), table())


if __name__ == "__main__":
    main(*sys.argv[1:])
