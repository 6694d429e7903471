"""With a saved model pinned, a build learns nothing and scores only what is new."""

import re
import shutil
from pathlib import Path

import pytest

from polarity_rules.project.layout import public_models
from support import EXAMPLES, change, column, query, run_polarity, write_csv

TABLES = ("review_scores", "clue_scores", "aspect_mentions")
HEADER = ("review_id", "stars", "text")
# A row that is computed again loses this mark.
MARK = """
    update review_scores set score = 99 where review_id = 'ex-0007';
    update polarity_rules.aspect_spans set length = 99
    where review_key in (select review_key from reviews where review_id = 'ex-0001');
"""
MARKED = """
    select distinct 99 from review_scores where score = 99
    union all select distinct 99 from aspect_mentions where length = 99
"""


def rows(database="polarity.duckdb"):
    listing = "select * exclude (review_key) from {} order by all"
    return [query(listing.format(table), database) for table in TABLES]


@pytest.fixture(scope="module")
def pinned(example, tmp_path_factory):
    """The example reviews in a new database, with the model that they gave beside it."""
    folder = tmp_path_factory.mktemp("pinned")
    model, database = folder / "model.csv", folder / "polarity.duckdb"
    run_polarity("model", "save", model, "--db", example)
    ran = run_polarity("build", EXAMPLES / "reviews.csv", "--model", model, "--db", database)
    assert "model.csv is pinned" in ran.err
    assert "Nothing was learned" not in ran.err
    return database


def test_a_pinned_model_scores_as_the_database_that_it_came_from(pinned, example):
    assert rows(pinned) == rows(example)
    assert column("select count(*) from polarity_rules.examples", pinned) == [0]


def test_scoring_only_the_new_gives_what_scoring_all_would(pinned, polarity, dbt, tmp_path):
    shutil.copy(pinned, "polarity.duckdb")
    change(MARK)
    more = [("new-1", 1, "The battery is not good"), ("ex-0002", 5, "Never crashes, lovely charts")]
    write_csv("more.csv", more, HEADER)
    assert "Stale" not in polarity("build", "more.csv", "--id-column", "review_id").err
    assert column(MARKED) == [99, 99]
    quick = rows()
    change("delete from polarity_rules.build_stamps")
    polarity("build")
    assert column(MARKED) == []
    for some, whole in zip(quick, rows(), strict=True):
        assert [row for row in some if row[0] not in ("ex-0001", "ex-0007")] == [
            row for row in whole if row[0] not in ("ex-0001", "ex-0007")
        ]
    assert column("select label from review_scores where review_id = 'new-1'") == ["negative"]


def test_a_build_that_skips_the_learning_models_gives_every_table_that_a_whole_one_does(
    pinned, polarity
):
    def build(*files):
        models = re.search(r"Ran (\d+) models", polarity("build", *files).out)[1]
        return int(models), {name: query(f"from {name} order by all") for name in public_models()}

    shutil.copy(pinned, "polarity.duckdb")
    few, quick = build(write_csv("more.csv", [(1, "A flimsy, abhorrent zip"), (5, "So dazzling")]))
    change("update polarity_rules.build_stamps set project = null")
    many, whole = build()
    assert few < many / 2
    assert quick == whole


def test_another_model_or_none_scores_everything_again(pinned, example, polarity):
    shutil.copy(pinned, "polarity.duckdb")
    change(MARK)
    saved = pinned.with_name("model.csv").read_bytes()
    Path("other.csv").write_bytes(saved.replace(b"great", b"grand-old"))
    polarity("build", "--model", "other.csv")
    assert column(MARKED) == []
    assert rows() != rows(example)
    assert "pinned" not in polarity("build", "--model", "none").err
    assert rows() == rows(example)


def test_a_damaged_model_changes_nothing(polarity, built):
    before = built.read_bytes()
    write_csv("model.csv", [(5, "Good")])
    assert "model.csv" in polarity("build", "--model", "model.csv", fails=True).err
    assert built.read_bytes() == before


def test_scoring_in_many_batches_gives_what_one_does(built, example, dbt):
    change(MARK, built)
    dbt.build(built, ["shifts+"], {"polarity_batch_tokens": 1500}, exclude=["tag:classifier"])
    assert rows(built) == rows(example)
