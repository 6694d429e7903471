"""The whole pipeline, from a file to `variation_rules`, against the paper."""

import itertools
import json

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import paper
from support import column, query, write_csv

LEXICON = {"good": "positive", "won": "positive", "bad": "negative", "ill": "negative"}
RULES = (
    "select review_polarity, n1, n2, n3, n4, n5, n6, length, frequency, weight from variation_rules"
)
ONLY_RULES = ("--lexicon", "lexicon.csv", "--select", "+variation_rules")

words = st.sampled_from(
    ["good", "Good", "bad", "BAD", "not", "won't", "I’ll", "dont", "null", "café", "'a'", "7"]
)
separators = st.sampled_from([" ", " ", " ", ", ", ". ", "_", "-", "\n", " 😀 ", "/"])
texts = st.lists(st.tuples(words, separators), min_size=1, max_size=12).map(
    lambda pieces: "".join(itertools.chain(*pieces))
)
corpora = st.lists(st.tuples(st.integers(1, 5), texts), min_size=15, max_size=40)
numbers = itertools.count()


def write_lexicon():
    write_csv("lexicon.csv", LEXICON.items(), ("word", "polarity"))


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=6,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(reviews=corpora, repeated=st.integers(0, 5), min_weight=st.integers(0, 6))
def test_rules_equal_a_literal_reading_of_the_paper(polarity, reviews, repeated, min_weight):
    reviews = reviews + reviews[:repeated]  # So that whole windows repeat too.
    database = f"{next(numbers)}.duckdb"
    write_lexicon()
    file = write_csv("reviews.csv", reviews)

    polarity("build", file, *ONLY_RULES, "--min-weight", min_weight, "--db", database)

    found = query(RULES, database)
    assert len(found) == len(set(found))
    assert {row[:7]: row[7:] for row in found} == paper.variation_rules(
        reviews, LEXICON, min_weight
    )


def test_the_papers_three_reviews_give_only_the_negative_list(polarity, tmp_path):
    reviews = [
        "This app is good when it works but ninety percent of the time it will not even open",
        "My previous review was good as I was satisfied with the app, but now...",
        "Not good, needs to be fixed",
    ]
    write_lexicon()
    write_csv("once.csv", [(1, text) for text in reviews])
    write_csv("more.csv", [(2, "not good at all")])

    polarity("build", "once.csv", *ONLY_RULES, "--min-weight", 1)
    assert query(RULES) == []

    polarity("build", "more.csv", "--select", "+variation_rules")
    assert query(RULES) == [("negative", None, None, "not", None, None, None, 1, 2, 1)]
    assert polarity("rules", "--paper").out.split()[-5:] == ["1", "2", "1", "not", "*"]
    polarity("rules", "--paper", "--out", "rules.jsonl")
    assert json.loads((tmp_path / "rules.jsonl").read_text())["pattern"] == "not *"


@pytest.mark.parametrize(
    ("option", "value", "advice"),
    [
        ("--select", "nope", "matches no model"),
        ("--select", "variation_rules", "--select +variation_rules"),
        ("--memory-limit", "1MB", "larger --memory-limit"),
        ("--memory-limit", "lots", "such as 4GB"),
    ],
)
def test_a_build_that_cannot_run_says_what_to_change(polarity, option, value, advice):
    write_csv("a.csv", [(5, "Good")])
    assert advice in polarity("build", "a.csv", option, value, fails=True).err


def test_the_threshold_is_remembered_and_narrows_both_tables(polarity, built):
    (before,) = column("select count(*) from shifter_rules")

    polarity("build", "--min-weight", 15, "--select", "+variation_rules")
    polarity("build", "--select", "+shifter_rules")

    assert column("select min(weight) >= 15 from variation_rules") == [True]
    assert 0 < column("select count(*) from shifter_rules")[0] < before
