"""A database that release 0.2 built lacks the lengths of clauses, and other SQL made its tables."""

import lzma
from pathlib import Path

import pytest

from polarity_rules.database.publishing import editing
from support import EXAMPLES, column, copy_clone, dbt_in, query

OLD = Path(__file__).with_name("format_2")
SCORES = "select review_id, score, label from review_scores order by review_id"


@pytest.fixture(autouse=True)
def old(polarity):
    names = {"built.duckdb": "polarity.duckdb", "scores.csv": "then.csv", "model.csv": "model.csv"}
    for packed, name in names.items():
        Path(name).write_bytes(lzma.decompress((OLD / f"{packed}.xz").read_bytes()))


def test_its_model_scores_as_it_did(polarity):
    ran = polarity("score", EXAMPLES / "reviews.csv", "--out", "now.csv")
    assert "another release" in ran.err
    assert query("from 'now.csv'") == query("from 'then.csv'")


@pytest.mark.parametrize("model", ["model.csv", "again.csv"])
def test_so_does_that_model_as_it_was_saved_then_and_now(polarity, model):
    polarity("model", "save", "again.csv")
    polarity("score", EXAMPLES / "reviews.csv", "--model", model, "--out", "now.csv")
    assert query("from 'now.csv'") == query("from 'then.csv'")


def test_pinning_that_model_keeps_the_stored_scores(polarity):
    before = query(SCORES)
    polarity("build", "--model", "model.csv")
    assert column("select count(*) from review_scores") == [len(before)]
    assert query(SCORES) == [
        (key, pytest.approx(score, abs=1e-3), label) for key, score, label in before
    ]


def test_an_upgrade_keeps_every_table_and_gives_a_new_databases_tokens(polarity, example):
    tables = column("select schema_name || '.' || table_name from duckdb_tables()")
    kept = [table for table in tables if not table.endswith((".settings", ".review_tokens"))]
    before = [query(f"from {table} order by all") for table in kept]
    tokens = query("from polarity_rules.review_tokens order by all")

    with editing(Path("polarity.duckdb")) as draft, draft.open():
        pass

    assert [query(f"from {table} order by all") for table in kept] == before
    assert [row[:5] for row in query("from polarity_rules.review_tokens order by all")] == tokens
    added = "select * exclude (review_key, tokens, terms) from polarity_rules.review_tokens"
    assert sorted(query(added)) == sorted(query(added, example))


def test_plain_dbt_is_the_whole_upgrade(example):
    copy_clone(Path.cwd())
    dbt_in(Path.cwd(), "run")
    assert query(SCORES) == query(SCORES, example)


@pytest.mark.parametrize(
    "command",
    [
        ["rules"],
        ["complaints", "--since", "2020-01-01"],
        ["report"],
        ["export", "out"],
        ["model", "save", "again.csv"],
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
