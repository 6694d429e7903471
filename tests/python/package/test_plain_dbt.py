"""A clone's own dbt commands, with no flags."""

import pytest

from support import EXAMPLES, column, copy_clone, dbt_in, query, run_polarity


@pytest.fixture
def clone(tmp_path):
    copy_clone(tmp_path)
    run_polarity("load", EXAMPLES / "reviews.csv", "--db", tmp_path / "polarity.duckdb")
    return tmp_path


def test_run_and_test_work_after_load_and_see_the_seed_and_vars(clone, example):
    database = clone / "polarity.duckdb"
    dbt_in(clone, "run")
    assert "ERROR=0 SKIP=0" in dbt_in(clone, "test")
    rules = "from shifter_rules order by all"
    assert query(rules, database) == query(rules, example)

    with (clone / "seeds/overrides.csv").open("a") as seed:
        seed.write("veto,Can’t *,,an idiom\nforce,null,negative,an error that users quote\n")
    dbt_in(clone, "run", "--vars", "polarity_min_weight: 5")
    assert column("select min(weight) from variation_rules", database) == [5]
    assert column("select word from word_polarities where source = 'forced'", database) == ["null"]
    assert column("from clue_scores where pattern like 'can''t%'", database) == []
