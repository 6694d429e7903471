"""A database that release 0.2 built has today's format, but tables that other SQL made."""

import lzma
from pathlib import Path

import pytest

from support import EXAMPLES, column, query

OLD = Path(__file__).with_name("format_2")
SCORES = "select review_id, score, label from review_scores order by review_id"


@pytest.fixture(autouse=True)
def old(polarity):
    for packed, name in (("built.duckdb", "polarity.duckdb"), ("scores.csv", "then.csv")):
        Path(name).write_bytes(lzma.decompress((OLD / f"{packed}.xz").read_bytes()))


def test_its_model_scores_as_it_did(polarity):
    ran = polarity("score", EXAMPLES / "reviews.csv", "--out", "now.csv")
    assert "another release" in ran.err
    assert query("from 'now.csv'") == query("from 'then.csv'")


@pytest.mark.parametrize(
    "command",
    [
        ["rules"],
        ["complaints", "--since", "2020-01-01"],
        ["report"],
        ["export", "out"],
        ["model", "save", "model.csv"],
        ["aspects", EXAMPLES / "reviews.csv", "--out", "mentions.csv"],
        ["evaluate", EXAMPLES / "reviews.csv"],
        ["classify", EXAMPLES / "phrases.csv", "--level", "clue", "--out", "clues.csv"],
        ["train"],
    ],
    ids=lambda command: command[0],
)
def test_every_command_works_and_leaves_its_scores(polarity, command):
    before = query(SCORES)
    assert polarity(*command).out
    assert query(SCORES) == before


def test_a_partial_build_of_it_is_a_whole_one(polarity, example):
    assert "Stale" not in polarity("build", "--select", "clues+").err
    assert query(SCORES) == query(SCORES, example)
    assert column("select count(*) > 0 from polarity_rules.classifier_weights") == [True]
