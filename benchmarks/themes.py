"""Measure themes against people's labels beside BERTopic, requests, and how well ids last."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from harness import POLARITY, peer, print_table, run
from sklearn.metrics import adjusted_mutual_info_score, precision_recall_fscore_support

from polarity_rules.themes.encoders import ENGLISH, MULTILINGUAL

LABELLED = {
    **dict.fromkeys(("airline", "hotels", "restaurants", "banking"), ENGLISH),
    **dict.fromkeys(("spanish", "turkish"), MULTILINGUAL),
}
REQUESTS = ("health_apps", "app_sentences", "health_apps_french")
GROWING, GROWING_SIZE = ("Dropbox", "Netflix", "Spotify"), 3000
RANKS = "select (theme_id, theme), rank from product_themes where kind = 'complaint'"

Rows = Iterator[list[object]]


def built(reviews: pa.Table, file: Path, query: str, *options: str) -> list[tuple]:
    """Add reviews to the database that goes with a file, build it, and ask it something."""
    pq.write_table(reviews, file)
    database = file.with_suffix(".duckdb")
    run(*POLARITY, "build", file, "--db", database, *options)
    with duckdb.connect(database, read_only=True) as connection:
        return connection.execute(query).fetchall()


def numbered(texts: pa.Table) -> pa.Table:
    return texts.add_column(0, "review_id", pa.array(map(str, range(len(texts)))))


def figures(labels: Sequence[str], groups: Sequence[Hashable]) -> str:
    """Give the agreement and the AMI. A text in no group is wrong, and a tie is shared."""
    by_group: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for label, group in zip(labels, groups, strict=True):
        by_group[group][label] += 1
    by_group.pop(None, None)
    right = 0.0
    for counts in by_group.values():
        for label, count in counts.items():
            others = counts - Counter([label])
            commonest = [each for each in others if others[each] == max(others.values())]
            right += count / len(commonest) if label in commonest else 0
    information = adjusted_mutual_info_score(labels, list(map(str, groups)))
    return f"{100 * right / len(labels):.1f} ({100 * information:.1f})"


def agreement(data: Path, folder: Path, with_others: bool) -> Rows:
    """Give every text one star, and take the theme of its most negative statement."""
    query = "select review_id, first(theme_id order by score, position) from statements group by 1"
    for name, encoder in LABELLED.items():
        texts = pq.read_table(data / "themes" / f"{name}.parquet")
        labels, file = texts["label"].to_pylist(), folder / f"{name}.parquet"
        reviews = numbered(texts.select(["text"])).append_column("stars", [[1] * len(texts)])
        found = [dict(built(reviews, file, query))]
        if with_others:
            found.append(dict(built(reviews, file.with_stem("counts"), query, "--encoder", "none")))
            file.with_name("counts.duckdb").unlink()
        groups = [list(map(each.get, reviews["review_id"].to_pylist())) for each in found]
        if with_others:
            run(*peer("topics"), file, folder / "topics.parquet", encoder)
            _, *topics = pq.read_table(folder / "topics.parquet").to_pydict().values()
            groups += [[None if topic < 0 else topic for topic in each] for each in topics]
        yield [name, *(figures(labels, each) for each in groups)]


def requests(data: Path, folder: Path) -> Rows:
    """A text is a request if any of its statements is. Cues were chosen on the even half."""
    query = "select distinct review_id::int from statements where kind = 'request'"
    for name in REQUESTS:
        texts = pq.read_table(data / "requests" / f"{name}.parquet")
        reviews = numbered(texts.drop_columns(["is_request", "is_problem"]))
        found = np.zeros(len(texts), bool)
        found[[row for (row,) in built(reviews, folder / f"{name}.parquet", query)]] = True
        wanted = texts["is_request"].to_numpy()
        is_odd = np.array([crc32(text.encode()) % 2 for text in texts["text"].to_pylist()], bool)
        whole, held_out = (
            precision_recall_fscore_support(wanted[rows], found[rows], average="binary")
            for rows in (slice(None), is_odd)
        )
        yield [name, *(100 * float(figure) for figure in (*whole[:3], held_out[2]))]


def lasting(data: Path, folder: Path) -> Rows:
    """Count the top ten complaints that are still as they were after a tenth more reviews."""
    reviews = pq.read_table(data / "reviews" / "google_play.train.parquet")
    for name in GROWING:
        own = reviews.filter(pc.field("product") == name)
        own = own.take(np.random.default_rng(0).permutation(len(own)))
        before, after = (
            dict(built(own[:size], folder / f"{name}.parquet", RANKS))
            for size in (GROWING_SIZE, GROWING_SIZE * 11 // 10)
        )
        ranks = [after[theme] for theme, rank in before.items() if rank <= 10 and theme in after]
        yield [name, len(ranks), sum(rank <= 10 for rank in ranks)]


def main() -> None:
    """Print the tables that are named, or all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="The folder of the corpora.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="agreement, requests or lasting.")
    parser.add_argument("--alone", action="store_true", help="Leave out word counts and BERTopic.")
    given = parser.parse_intermixed_args()
    others = [] if given.alone else ["Word counts", "BERTopic", "With its outliers assigned"]
    with TemporaryDirectory() as scratch:
        places = given.data, Path(scratch)
        tables = {
            "agreement": (["Set", "Ours", *others], agreement(*places, bool(others))),
            "requests": (["Set", "Precision", "Recall", "F", "F, held out"], requests(*places)),
            "lasting": (
                ["Product", "Same id and name", "And still in the top ten"],
                lasting(*places),
            ),
        }
        for name in given.names or tables:
            print_table(name.capitalize(), *tables[name])


if __name__ == "__main__":
    main()
