"""Measure accuracy beside VADER and three classifiers, learning from each corpus's train file."""

import argparse
import csv
import re
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from harness import POLARITY, print_table, run
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from polarity_rules import Scorer

TABLES = (
    *("reviews", "small", "unrated", "sentences", "cases"),
    *("phrases", "transfer", "ranks", "size", "peers"),
)
ENGLISH = ("google_play", "hotels", "clothing", "restaurants", "tablets")
UNSPACED = ("chinese", "japanese")
CORPORA = (*ENGLISH, "arabic_apps", "german", "turkish", *UNSPACED)
MAIN_RULES = {
    "german": ("nicht *", "sehr *"),
    "turkish": ("* değil", "çok *"),
    "chinese": ("不 *", "非常 *"),
}
NEGATED = r"(?i)\b(not|no|never|nothing|nobody|without|cannot|dont|cant)\b|n['’]t"
POLAR = ("positive", "negative")
SMALL_SIZE, SMALL_SEEDS = 300, 3
UNRATED_SIZE, UNHAPPY_SIZE = 6000, 1400
SHORT_WORDS = 20
VADER_BAND = 0.05

Rows = Iterator[Sequence[object]]
Verdicts = tuple[np.ndarray, np.ndarray]
"""Scores, and labels in which `unknown` is `neutral`."""


def balanced(scores: np.ndarray, is_positive: np.ndarray) -> float:
    """The mean of the two classes' recalls, where a score of 0 earns half."""
    verdicts = np.sign(scores)
    return float(50 + 25 * (verdicts[is_positive].mean() - verdicts[~is_positive].mean()))


def calibration_error(probabilities: np.ndarray, is_positive: np.ndarray) -> float:
    """The gap between the positives expected and found, over ten bins, with the classes equal."""
    weights = 50 / np.where(is_positive, is_positive.sum(), (~is_positive).sum())
    bins = np.minimum(probabilities * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, weights * (is_positive - probabilities))).sum())


def f_score(found: np.ndarray, wanted: np.ndarray) -> float:
    """The harmonic mean of precision and recall."""
    return float(200 * (found & wanted).sum() / (found.sum() + wanted.sum()))


def vader(texts: Sequence[str]) -> Verdicts:
    """Score as VADER's authors advise."""
    analyze = SentimentIntensityAnalyzer().polarity_scores
    scores = np.array([analyze(text)["compound"] for text in texts])
    return scores, np.select([scores >= VADER_BAND, scores <= -VADER_BAND], POLAR, "neutral")


def ours(database: Path | None, texts: Sequence[str]) -> Verdicts:
    """Score with a database's model, or with nothing learned."""
    with Scorer(database) as scorer:
        found = scorer.score(texts)
    labels = [each.label.replace("unknown", "neutral") for each in found]
    return np.array([each.score for each in found]), np.array(labels)


def query(database: Path, sql: str, *parameters: object) -> list[tuple]:
    """Ask a built database."""
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute("set search_path = 'main,polarity_rules'")
        return connection.execute(sql, parameters).fetchall()


def read_tsv(path: Path) -> list[dict[str, str]]:
    """Read texts with their expected labels."""
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


class Benchmark:
    """Each table is a method, whose docstring is its title and header."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.data, self.scratch = options, options.data, scratch
        self.vader_on = cache(self._vader_on)

    def chosen(self, *corpora: str) -> list[str]:
        return [name for name in corpora if name in (self.options.corpus or CORPORA)]

    def file(self, corpus: str, split: str) -> Path:
        whole = self.data / "reviews" / f"{corpus}.{split}.parquet"
        if not self.options.sample:
            return whole
        return self.sampled(whole, self.options.sample, seed=0)

    def sampled(self, file: Path, size: int, seed: int) -> Path:
        out = self.scratch / f"{file.stem}.{size}.{seed}.parquet"
        if not out.exists():
            rows = pq.read_table(file)
            order = np.random.default_rng(seed).permutation(len(rows))
            pq.write_table(rows.take(order[:size]), out)
        return out

    def rated(self, corpus: str, split: str) -> tuple[list[str], np.ndarray]:
        reviews = pq.read_table(self.file(corpus, split), filters=pc.field("stars") != 3)
        return reviews["text"].to_pylist(), reviews["stars"].to_numpy() > 3

    def built(self, train: Path, *options: str) -> Path:
        database = (self.options.keep or self.scratch) / f"{train.stem}.duckdb"
        if not database.exists():
            database.parent.mkdir(parents=True, exist_ok=True)
            run(*POLARITY, "build", train, "--db", database, "--encoder", "none", *options)
        return database

    def learned(self, corpus: str) -> Path:
        return self.built(self.file(corpus, "train"))

    def unbuilt(self) -> Path:
        """Give a database that has the English word lists, and nothing learned."""
        database = self.scratch / "unbuilt.duckdb"
        if not database.exists():
            run(*POLARITY, "load", "--language", "en", "--db", database)
        return database

    def tested(self, corpus: str, database: Path) -> tuple[pa.Table, np.ndarray]:
        """Score a whole test file, and give its rows that do not have 3 stars."""
        test, out = self.file(corpus, "test"), self.scratch / "scores.parquet"
        run(*POLARITY, "score", test, "--no-explanation", "--out", out, "--db", database)
        stars = pq.read_table(test, columns=["stars"])["stars"].to_numpy()
        return pq.read_table(out).filter(stars != 3), stars[stars != 3] > 3

    def _vader_on(self, corpus: str) -> float:
        texts, is_positive = self.rated(corpus, "test")
        return balanced(vader(texts)[0], is_positive)

    def scorers(self, *corpora: str) -> Iterator[tuple[str, Callable[[Sequence[str]], Verdicts]]]:
        yield "VADER", vader
        yield "polarity-rules, nothing learned", lambda texts: ours(None, texts)
        for corpus in self.chosen(*corpora):
            name = f"polarity-rules, learned from {corpus}"
            yield name, lambda texts, corpus=corpus: ours(self.learned(corpus), texts)

    def reviews(self) -> Rows:
        """Test reviews with 1, 2, 4 or 5 stars, in percent
        Corpus | Balanced accuracy | Calibration error | Neutral or unknown | VADER's accuracy"""
        for corpus in self.chosen(*CORPORA):
            found, is_positive = self.tested(corpus, self.learned(corpus))
            yield [
                corpus,
                balanced(found["score"].to_numpy(), is_positive),
                calibration_error(found["probability"].to_numpy(), is_positive),
                100 * float(np.mean(~np.isin(found["label"].to_numpy(), POLAR))),
                self.vader_on(corpus) if corpus in ENGLISH else "",
            ]

    def peers(self) -> Rows:
        """The peers' balanced accuracy on the same reviews
        Corpus | TF-IDF, logistic regression | Naive Bayes weights, the same | fastText"""
        from peers.classifiers import peer_scores

        for corpus in self.chosen(*CORPORA):
            texts, is_positive = self.rated(corpus, "test")
            found = peer_scores(
                *self.rated(corpus, "train"), texts, is_spaced=corpus not in UNSPACED
            )
            yield [corpus, *(balanced(scores, is_positive) for scores in found)]

    def small(self) -> Rows:
        """Balanced accuracy with few reviews to learn from
        Corpus | From 300, mean of 3 samples | From 300, worst | From none | VADER"""
        for corpus in self.chosen(*ENGLISH[:3]):
            train = self.data / "reviews" / f"{corpus}.train.parquet"
            databases = [
                self.built(self.sampled(train, SMALL_SIZE, seed), "--select", "+weight_entries")
                for seed in range(1, SMALL_SEEDS + 1)
            ]
            tests = (self.tested(corpus, database) for database in (*databases, self.unbuilt()))
            *few, none = (balanced(found["score"].to_numpy(), truth) for found, truth in tests)
            yield [corpus, statistics.mean(few), min(few), none, self.vader_on(corpus)]

    def unrated(self) -> Rows:
        """Balanced accuracy where the lexicon rates the texts
        Corpus | From 6,000 unrated | From 1,400 unhappy, unrated | With their stars | From none"""
        for corpus in self.chosen(*ENGLISH):
            train = self.data / "reviews" / f"{corpus}.train.parquet"
            rows = pq.read_table(self.sampled(train, 10 * UNRATED_SIZE, seed=1))
            unhappy = rows.filter(pc.field("stars") < 3)[:UNHAPPY_SIZE]
            samples = {
                "unrated": rows[:UNRATED_SIZE].drop_columns("stars"),
                "unhappy": unhappy.drop_columns("stars"),
                "one_class": unhappy,
            }
            databases = []
            for name, sample in samples.items():
                pq.write_table(sample, file := self.scratch / f"{corpus}.{name}.parquet")
                databases.append(self.built(file, "--select", "+weight_entries"))
            tests = (self.tested(corpus, database) for database in (*databases, self.unbuilt()))
            yield [corpus, *(balanced(found["score"].to_numpy(), truth) for found, truth in tests)]

    def restaurant_sentences(self, *labels: str) -> tuple[list[str], np.ndarray]:
        file = self.data / "sentences/restaurants_polarity.parquet"
        rows = pq.read_table(file, filters=pc.field("label").isin(labels))
        return rows["text"].to_pylist(), rows["label"].to_numpy()

    def sentences(self) -> Rows:
        """Restaurant sentences, without the mixed ones
        Scorer | Macro-F | F of positive | F of negative | F of neutral"""
        texts, truth = self.restaurant_sentences(*POLAR, "neutral")
        for name, scorer in self.scorers("restaurants", "tablets"):
            _, labels = scorer(texts)
            each = [f_score(labels == label, truth == label) for label in (*POLAR, "neutral")]
            yield [name, statistics.mean(each), *each]

    def cases(self) -> Rows:
        """Short model-written texts that get the right label
        File | Scorer | Right | Wrong"""
        for file in (self.data / "phrase_cases.tsv", self.options.texts):
            rows = read_tsv(file)
            texts = np.array([row["text"] for row in rows])
            truth = np.array([row["expected"].replace("none", "neutral") for row in rows])
            for name, scorer in self.scorers("google_play", "hotels"):
                is_right = scorer(texts.tolist())[1] == truth
                wrong = "; ".join(texts[~is_right]) if "learned from" in name else ""
                yield [file.name, name, f"{is_right.sum()} of {len(rows)}", wrong]

    def phrases(self) -> Rows:
        """MPQA's polar phrases
        Scorer | Balanced accuracy | With a negator"""
        file = self.data / "phrases/mpqa.test.parquet"
        is_polar = pc.field("label").isin(POLAR) & pc.field("span_start").is_valid()
        rows = pq.read_table(file, filters=is_polar).to_pylist()
        texts = [row["text"][row["span_start"] : row["span_end"]] for row in rows]
        is_positive = np.array([row["label"] == "positive" for row in rows])
        is_negated = np.array([bool(re.search(NEGATED, text)) for text in texts])

        yield ["Phrases", len(texts), is_negated.sum()]
        for name, scorer in self.scorers("google_play", "hotels"):
            scores, _ = scorer(texts)
            negated = balanced(scores[is_negated], is_positive[is_negated])
            yield [name, balanced(scores, is_positive), negated]

    def transfer(self) -> Rows:
        """Balanced accuracy on text of another kind
        Scorer | google_play's test reviews of up to 20 words | Restaurant sentences"""
        reviews, is_positive = self.rated("google_play", "test")
        short = [row for row, text in enumerate(reviews) if len(text.split()) <= SHORT_WORDS]
        sentences, truth = self.restaurant_sentences(*POLAR)
        for name, scorer in self.scorers("tablets"):
            yield [
                name,
                balanced(scorer([reviews[row] for row in short])[0], is_positive[short]),
                balanced(scorer(sentences)[0], truth == "positive"),
            ]

    def ranks(self) -> Rows:
        """Where a language's main rules are ranked, with no word list
        Corpus | Negator | Its rank, for positive words | Intensifier | Its rank"""
        tables = ("shifter_rules where prior_polarity = 'positive'", "intensifier_rules")
        for corpus in self.chosen(*MAIN_RULES):
            row: list[object] = [corpus]
            for table, pattern in zip(tables, MAIN_RULES[corpus], strict=True):
                ranks = dict(query(self.learned(corpus), f"select pattern, rank from {table}"))
                row += [f"`{pattern}`", ranks.get(pattern, "not mined")]
            yield row

    def size(self) -> Rows:
        """The saved model
        Corpus | Entries | MB"""
        file = self.scratch / "model.csv"
        for corpus in self.chosen(*ENGLISH[:3]):
            run(*POLARITY, "model", "save", file, "--db", self.learned(corpus))
            ((entries,),) = query(self.learned(corpus), "select count(*) from model_entries")
            yield [corpus, f"{entries:,}", file.stat().st_size / 1e6]


def main() -> None:
    """Print the tables that are named, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("data", type=Path, metavar="DATA", help="The folder of the corpora.")
    add("names", nargs="*", metavar="NAME", help=f"Only: {', '.join(TABLES)}.")
    add("--corpus", action="append", choices=CORPORA, help="Learn only from this. Repeatable.")
    add("--keep", type=Path, metavar="FOLDER", help="Build here, and reuse what is here as it is.")
    add("--sample", type=int, metavar="N", help="Use N reviews of each file.")
    texts = Path(__file__).parents[1] / "tests/python/cases/texts.tsv"
    add("--texts", type=Path, default=texts, metavar="TSV", help="More texts for `cases`.")
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - set(TABLES):
        parser.error(f"{', '.join(sorted(unknown))} is not one of: {', '.join(TABLES)}")
    if not options.texts.is_file():
        parser.error(f"There is no file {options.texts}.")

    with TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for name in options.names or TABLES:
            table = getattr(benchmark, name)
            title, header = table.__doc__.splitlines()
            print_table(title, header.strip().split(" | "), table())


if __name__ == "__main__":
    main()
