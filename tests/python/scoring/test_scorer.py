"""`score`, `explain` and the Python API."""

import csv
import json
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from polarity_rules import PolarityError, Scorer
from polarity_rules.model_file import write_model
from polarity_rules.scoring import statements
from polarity_rules.scoring.model import open_model
from support import EXAMPLES, change, column, query, write_csv

VERDICT = ("review_id", "score", "label", "probability", "is_mixed")
STORED = f"select {', '.join(VERDICT)} from review_scores order by review_key"
TEXTS = ["great", None, "awful"]
LABELS = ["positive", "unknown", "negative"]


def scored_example(polarity, *options):
    polarity("score", EXAMPLES / "reviews.csv", "--out", "scores.parquet", *options)
    rows = pq.read_table("scores.parquet").to_pylist()
    return [tuple(row[name] for name in VERDICT) for row in rows]


def read_csv(name):
    return list(csv.DictReader(Path(name).read_text("utf-8-sig").splitlines()))


def test_scoring_a_file_gives_what_the_models_stored(polarity, built):
    before = Path(built).read_bytes()
    assert scored_example(polarity) == query(STORED)
    assert scored_example(polarity, "--no-explanation") == query(STORED)
    assert pq.read_schema("scores.parquet").names == list(VERDICT)
    assert Path(built).read_bytes() == before


def test_it_still_does_after_dbt_has_run_with_other_vars(polarity, built, example, dbt):
    variables = {"polarity_opinion_weight": 2.5, "polarity_lexicon_log_odds": 1}
    dbt.build(built, ["+review_scores"], variables, tests=False)

    assert scored_example(polarity) == query(STORED)
    neutral = "select count(*) from review_scores where label = 'neutral'"
    assert column(neutral) > column(neutral, example)


def test_explaining_gives_the_stored_clues(example, scorer):
    ids, texts = zip(*query("select review_id, text from reviews", example), strict=True)
    explained = [
        (review_id, clue.position, clue.term, clue.contribution, clue.pattern, clue.rule_id)
        for review_id, each in zip(ids, scorer.explain(texts), strict=True)
        for clue in each.clues
    ]
    stored = "select review_id, position, word, contribution, pattern, rule_id from clue_scores"
    assert sorted(explained) == sorted(query(stored, example))


def test_every_explanation_adds_up_and_is_as_typed(example, scorer):
    texts = column("select text from reviews", example)
    for text, line, whole in zip(texts, scorer.score(texts), scorer.explain(texts), strict=True):
        assert line.score == whole.score
        assert whole.score == pytest.approx(sum(clue.contribution for clue in whole.clues))
        assert all(text[clue.start : clue.end] == clue.word for clue in whole.clues)

        pieces = re.findall(r"(.+?) ([+-]\d+\.\d\d)(?: \[(.+?)\])?(?:; |$)", line.explanation)
        assert len(pieces) == min(len(whole.clues), 7)
        assert sum(float(added) for _, added, _ in pieces) == pytest.approx(line.score, abs=0.036)
        typed = {(re.sub(r"[- ]+", " ", clue.word), clue.rule or "") for clue in whole.clues}
        assert {(words, rule) for words, _, rule in pieces[:6]} <= typed, text


@pytest.mark.parametrize("method", ["score", "explain", "aspects"])
def test_a_text_alone_gets_what_it_does_among_many(example, scorer, method):
    texts = [*column("select text from reviews order by 1", example), "", "qwx", "not qwx"]
    call = getattr(scorer, method)
    assert [call(text) for text in texts[::-7]] == call(texts)[::-7]


def test_a_clue_points_into_the_text_and_names_its_rule(scorer):
    clues = scorer.explain("😡 It Used to be <b>GREAT</b>, but it dont work").clues

    assert (clues[0].word, clues[0].start) == ("😡", 0)
    (great,) = (clue for clue in clues if clue.term == "great")
    assert (great.word, great.start, great.end) == ("GREAT", 19, 24)
    assert (great.pattern, great.rule) == ("used to be *", "Used to be *")
    assert (great.prior_polarity, great.contextual_polarity) == ("positive", "negative")


def test_a_phrase_is_shown_as_typed(planted_scorer):
    text = "A BLACK Screen"
    (phrase,) = (c for c in planted_scorer.explain(text).clues if c.term == "black screen")
    assert (phrase.word, phrase.is_phrase) == ("BLACK Screen", True)
    assert f"BLACK Screen {phrase.contribution:+.2f}" in planted_scorer.score(text).explanation


def test_every_row_gets_one_in_order_whatever_its_rating(polarity):
    write_csv("a.csv", [(99, "Not GOOD"), (1, ""), ("x", "x" * 100_001), (1, "lovely " * 9)])
    polarity("score", "a.csv", "--out", "out.csv")
    rows = read_csv("out.csv")

    assert [row["review_id"] for row in rows] == ["1", "2", "3", "4"]
    assert [row["label"] for row in rows] == ["negative", "unknown", "unknown", "positive"]
    assert rows[0]["explanation"] == f"GOOD {float(rows[0]['score']):.2f} [Not *]"
    assert rows[2]["explanation"].startswith("not scored: too long")
    assert rows[3]["explanation"].endswith(f"; 3 more {float(rows[3]['score']) / 3:+.2f}")


def test_kept_columns_follow_the_verdict_and_never_replace_it(polarity):
    write_csv("a.csv", [("good", "007", "mine"), ("", "008", "yours")], ("text", "shop", "Label"))
    kept = ("--keep-column", "shop", "--keep-column", "Label", "--keep-column", "text")
    polarity("score", "a.csv", "--out", "out.csv", *kept)

    names = ("label", "shop", "input_Label", "text")
    assert [[row[name] for name in names] for row in read_csv("out.csv")] == [
        ["positive", "007", "mine", "good"],
        ["unknown", "008", "yours", ""],
    ]
    lacking = ("--keep-column", "nope")
    assert "'nope'" in polarity("score", "a.csv", "--out", "b.csv", *lacking, fails=True).err


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("never had a problem", "positive"),
        ("no problems", "positive"),
        ("i dont like it", "negative"),
        ("not only beautiful", "positive"),
        ("Not today. Great.", "positive"),
        ("I'll see, he won't", "unknown"),
        ("sooo goooood", "positive"),
        ("It isn´t [b]good[/b]", "negative"),
        ("prevents damage", "positive"),
        ("fixed the crashes", "positive"),
        ("lacks charm", "negative"),
        ("less reliable and less comfortable", "negative"),
        ("fixed the lovely lamp", "positive"),
        ("", "unknown"),
    ],
)
def test_listed_negators_and_verbs_work_before_any_database(unlearned, text, label):
    assert unlearned.score(text).label == label


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("not all that great", "not _ _ *"),
        ("not big but great", None),
        ("not big, great", None),
        ("not even though great", None),
        ("not in contrast great", None),
        ("no on the contrary great", None),
        ("but not great", "not *"),
    ],
)
def test_a_contrast_ends_a_negators_scope(unlearned, text, rule):
    assert unlearned.explain(text).clues[-1].rule == rule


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


@pytest.mark.parametrize("blank", [None, float("nan"), np.float32("nan"), pd.NA, ""], ids=repr)
def test_a_blank_is_unknown(scorer, blank):
    assert scorer.score(blank).label == scorer.explain(blank).label == "unknown"
    assert [each.label for each in scorer.score(["great", blank, "awful"])] == LABELS


@pytest.mark.parametrize(
    "make",
    [
        tuple,
        iter,
        np.array,
        pd.Series,
        lambda texts: pd.Series(texts, dtype="string"),
        lambda texts: pd.Series(texts, dtype="category"),
        pl.Series,
        pa.array,
        lambda texts: pa.chunked_array([texts[:1], texts[1:]], pa.large_string()),
    ],
)
def test_a_column_gives_a_list(scorer, make):
    assert [each.label for each in scorer.score(make(TEXTS))] == LABELS
    assert scorer.score(make([])) == []


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table, pa.record_batch])
def test_a_table_gives_a_table_of_its_library(scorer, make):
    table = make({"body": TEXTS})
    scored, explained = scorer.score(table, column="body"), scorer.explain(table, column="body")

    assert type(scored) is type(explained) is (pa.Table if make is pa.record_batch else type(table))
    assert pa.table(scored)["label"].to_pylist() == LABELS
    assert [len(np.asarray(explained["clues"])[row]) for row in range(3)] == [1, 0, 1]
    assert len(scorer.score(table[:0], column="body")) == 0


def test_a_data_frame_keeps_its_index(scorer):
    assert list(scorer.score(pd.DataFrame({"text": TEXTS}, index=[7, 3, 3])).index) == [7, 3, 3]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (pd.DataFrame({"body": ["a"]}), "column="),
        ([5], "int"),
        ({"text": "great"}, "dict"),
        (b"great", "bytes"),
        ("a" * 100_001, "100,000"),
    ],
    ids=["column", "number", "dict", "bytes", "length"],
)
def test_bad_input_is_named(scorer, texts, cause):
    with pytest.raises(PolarityError, match=cause):
        scorer.score(texts)


def test_a_pickled_scorer_needs_no_database(built, scorer):
    pickled = pickle.dumps(Scorer(built))
    Path(built).unlink()
    texts = ["It used to be great", *TEXTS]
    assert pickle.loads(pickled).score(texts) == scorer.score(texts)


def test_a_scorer_holds_no_lock_and_threads_may_share_it(polarity, built, scorer):
    texts = column("select text from reviews limit 24")
    with Scorer(built) as shared, ThreadPoolExecutor(4) as pool:
        change("create table notes (note text)")
        scores, explanations = pool.map(shared.score, texts), pool.map(shared.explain, texts)
        assert list(scores) == scorer.score(texts)
        assert list(explanations) == scorer.explain(texts)


def test_only_themes_say_how_themes_were_found(polarity, built):
    file = write_csv("a.csv", [(5, "Good")])
    assert polarity("explain", "good").err == polarity("score", file, "--out", "b.csv").err == ""
    assert "word counts" in polarity("themes", file, "--out", "c.csv").err


def test_a_model_may_have_any_number_of_rules(tmp_path):
    model = open_model(None)
    rule = {"kind": "rule", "polarity": "both", "weight": 2.0, "note": "scales"}
    rules = [{**rule, "entry": f"w{number} *"} for number in range(40_000)]
    rows = pa.concat_tables([model.rows, pa.Table.from_pylist(rules, model.rows.schema)])
    write_model(rows, tmp_path / "model.csv")
    assert Scorer(tmp_path / "model.csv").score("w9999 good").explanation.endswith("[w9999 *]")


FORKING = """
import os, sys, threading, duckdb
from polarity_rules import Scorer

connect = duckdb.connect
duckdb.connect = lambda *args, config={}: connect(*args, config={**config, "threads": 8})
scorer, many = Scorer(sys.argv[1]), ["not good at all"] * 3000
expected = scorer.score(many), scorer.explain("great")
busy = threading.Thread(target=lambda: [scorer.score(many) for _ in range(5)])
busy.start()
for _ in range(3):
    if not os.fork():
        sys.exit((scorer.score(many), scorer.explain("great")) != expected)
    print(os.wait()[1])
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Only Unix forks.")
def test_a_forked_child_scores_and_exits_whatever_its_parent_was_doing(example):
    command = [sys.executable, "-u", "-c", FORKING, example]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert ran.stdout.split() == ["0", "0", "0"], ran.stderr


def test_themes_found_in_slices_are_those_found_at_once(polarity, built, monkeypatch):
    polarity("themes", EXAMPLES / "reviews.csv", "--out", "whole.csv")
    monkeypatch.setattr(statements, "STATEMENTS", statements.STATEMENTS._replace(batch_bytes=9000))
    polarity("themes", EXAMPLES / "reviews.csv", "--out", "sliced.csv")
    assert read_csv("sliced.csv") == read_csv("whole.csv") != []
