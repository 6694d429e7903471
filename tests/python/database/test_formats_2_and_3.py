"""Databases and saved models that releases 0.2 and 0.4 wrote."""

import lzma
from pathlib import Path

import pytest

from polarity_rules.loading.publishing import editing
from support import change, column, copy_clone, dbt_in, query, run_polarity

DATABASE = Path("polarity.duckdb")
# The example reviews of both releases.
REVIEWS = Path(__file__).with_name("format_3") / "reviews.csv.xz"
SCORES = "select review_id, score, label from review_scores order by review_id"
only_the_last = pytest.mark.parametrize("old", [3], indirect=True)


@pytest.fixture(scope="module")
def example(shared_dbt, tmp_path_factory):
    database = tmp_path_factory.mktemp("afresh") / "example.duckdb"
    run_polarity("build", REVIEWS, "--db", database)
    return database


@pytest.fixture(params=[2, 3])
def old(request, polarity):
    folder = Path(__file__).with_name(f"format_{request.param}")
    names = {"built.duckdb": DATABASE, "scores.csv": "then.csv", "model.csv": "model.csv"}
    for packed, name in names.items():
        Path(name).write_bytes(lzma.decompress((folder / f"{packed}.xz").read_bytes()))


def test_its_saved_model_scores_as_it_did(old, polarity):
    polarity("score", REVIEWS, "--model", "model.csv", "--out", "now.csv")
    assert query("from 'now.csv'") == query("from 'then.csv'")


def test_pinning_that_model_keeps_the_stored_scores(old, polarity):
    before = query(SCORES)
    polarity("build", "--model", "model.csv")
    assert query(SCORES) == [
        (key, pytest.approx(score, abs=1e-3), label) for key, score, label in before
    ]
    polarity("model", "save", "again.csv")
    polarity("score", REVIEWS, "--model", "again.csv", "--out", "now.csv")
    assert query("from 'now.csv'") == query("from 'then.csv'")


def test_an_upgrade_keeps_every_table_and_gives_a_new_databases_tokens(old, example):
    tables = column("select schema_name || '.' || table_name from duckdb_tables()")
    remade = (".settings", ".review_tokens", ".build_records")
    kept = [table for table in tables if not table.endswith(remade)]
    before = [query(f"from {table} order by all") for table in kept]
    first = "select review_key, text_key, tokens, terms, breaks from polarity_rules.review_tokens"
    tokens = query(f"{first} order by all")

    with editing(DATABASE) as draft, draft.open():
        pass

    assert [query(f"from {table} order by all") for table in kept] == before
    assert query(f"{first} order by all") == tokens
    added = "select * exclude (review_key, tokens, terms) from polarity_rules.review_tokens"
    assert sorted(query(added)) == sorted(query(added, example))


@only_the_last
def test_plain_dbt_is_the_whole_upgrade(old, example):
    copy_clone(Path.cwd())
    dbt_in(Path.cwd(), "run")
    assert query(SCORES) == query(SCORES, example)
    assert column("from polarity_rules.build_stamps where project is null") == []


@only_the_last
@pytest.mark.parametrize("is_loaded", [False, True])
def test_every_command_asks_for_a_build_and_changes_nothing(old, polarity, is_loaded):
    if is_loaded:
        polarity("load")
    before = DATABASE.read_bytes()
    for command in (
        ["explain", "not good"],
        ["score", REVIEWS, "--out", "now.csv"],
        ["rules"],
        ["complaints"],
        ["report"],
        ["model", "save", "again.csv"],
        ["evaluate"],
        ["train"],
    ):
        assert "Run `polarity build`" in polarity(*command, fails=True).err
    assert DATABASE.read_bytes() == before


def test_a_partial_build_of_it_is_a_whole_one(old, polarity, example):
    assert "Stale" not in polarity("build", "--select", "review_scores").err
    assert query(SCORES) == query(SCORES, example)
    assert column("select count(*) > 0 from polarity_rules.classifier_weights") == [True]
    tables = "select table_name from duckdb_tables()"
    assert set(column(tables)) <= set(column(tables, example))


@only_the_last
def test_a_users_table_with_a_new_name_of_ours_stops_the_upgrade(old, polarity, monkeypatch):
    monkeypatch.setattr("polarity_rules.loading.migration.public_models", lambda: ["new_mart"])
    change("create table new_mart as select 1; comment on table new_mart is 'Mine'")
    assert "named new_mart" in polarity("build", fails=True).err
