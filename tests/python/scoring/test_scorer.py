"""`score`, `explain` and the Python API."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import pytest

from polarity_rules import PolarityError, Scorer
from support import EXAMPLES, change, query, write_csv


@pytest.fixture(scope="module")
def scorer(example):
    return Scorer(example)


@pytest.fixture(scope="module")
def unlearned():
    return Scorer()


def test_scoring_a_file_gives_what_the_models_stored(polarity, built):
    before = Path(built).read_bytes()
    polarity("score", EXAMPLES / "reviews.csv", "--out", "scores.parquet")
    rows = pq.read_table("scores.parquet").to_pylist()

    assert [(row["review_id"], row["score"], row["label"]) for row in rows] == query(
        "select review_id, score, label from review_scores order by review_key"
    )
    assert Path(built).read_bytes() == before


def test_every_row_gets_one_in_order_whatever_its_rating(polarity):
    write_csv("a.csv", [(99, "Not GOOD"), (1, ""), ("x", "x" * 100_001), (1, "lovely " * 9)])
    polarity("score", "a.csv", "--out", "out.csv")
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))

    assert [(row["review_id"], row["label"]) for row in rows] == [
        ("1", "negative"),
        ("2", "unknown"),
        ("3", "unknown"),
        ("4", "positive"),
    ]
    assert rows[0]["explanation"] == f"GOOD {float(rows[0]['score']):.2f} [not *]"
    assert rows[2]["explanation"].startswith("not scored: too long")
    assert rows[3]["explanation"].endswith(f"; 3 more {float(rows[3]['score']) / 3:+.2f}")


def test_an_explanation_adds_up_and_points_into_the_text(scorer):
    text = "😡 It used to be <b>GREAT</b>, but it dont work"
    explanation = scorer.explain(text)

    assert explanation.score == pytest.approx(sum(clue.contribution for clue in explanation.clues))
    assert explanation.score == scorer.score(text).score
    assert all(text[clue.start : clue.end] == clue.word for clue in explanation.clues)
    assert explanation.clues[0].word == "😡"
    (great,) = (clue for clue in explanation.clues if clue.term == "great")
    assert (great.word, great.pattern) == ("GREAT", "used to be *")
    assert (great.prior_polarity, great.contextual_polarity) == ("positive", "negative")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("never had a problem", "positive"),
        ("no problems", "positive"),
        ("i dont like it", "negative"),
        ("not only beautiful", "positive"),
        ("Not today. Great.", "positive"),
        ("not big but great", "positive"),
        ("I'll see, he won't", "unknown"),
        ("sooo goooood", "positive"),
        ("", "unknown"),
    ],
)
def test_listed_negators_work_before_any_database(unlearned, text, label):
    assert unlearned.score(text).label == label


def test_explain_needs_no_database_unless_one_is_named(polarity):
    ran = polarity("explain", "not good", "--json")
    assert json.loads(ran.out)["clues"][0]["pattern"] == "not *"
    assert "Nothing was learned" in ran.err
    assert list(Path().iterdir()) == []
    assert "no database" in polarity("explain", "good", "--db", "typo.duckdb", fails=True).err


def test_a_database_that_is_not_built_or_is_stale_says_so(polarity, built):
    file = write_csv("a.csv", [(5, "Good")])
    polarity("load", file, "--db", "new.duckdb")
    assert "not built yet" in polarity("explain", "good", "--db", "new.duckdb").err
    polarity("load", file)
    assert "changed since it was built" in polarity("explain", "good").err


def test_lists_and_data_frames_keep_their_shape(scorer):
    frame = pd.DataFrame({"body": ["great", None, "awful"]}, index=[7, 3, 3])
    scored = scorer.score(frame, column="body")

    assert list(scored.index) == [7, 3, 3]
    assert list(scored["label"]) == ["positive", "unknown", "negative"]
    assert [score.score for score in scorer.score(frame["body"])] == list(scored["score"])
    assert [len(clues) for clues in scorer.explain(frame, column="body")["clues"]] == [1, 0, 1]
    assert scorer.score([]) == []


@pytest.mark.parametrize(
    ("texts", "cause"),
    [(pd.DataFrame({"body": ["a"]}), "column="), ([5], "int"), ("a" * 100_001, "100,000")],
    ids=["column", "type", "length"],
)
def test_bad_input_is_named(scorer, texts, cause):
    with pytest.raises(PolarityError, match=cause):
        scorer.score(texts)


def test_a_scorer_holds_no_lock_and_threads_may_share_it(polarity, built):
    with Scorer(built) as scorer, ThreadPoolExecutor(4) as pool:
        change("create table notes (note text)")
        labels = [score.label for score in pool.map(scorer.score, ["great", "awful"] * 6)]
    assert labels == ["positive", "negative"] * 6
