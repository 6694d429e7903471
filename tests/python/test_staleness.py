"""After a load or a partial build, a table is either right or known to be stale."""

from contextlib import suppress
from pathlib import Path

import pytest

from polarity_rules.database import results
from polarity_rules.database.connection import open_database
from polarity_rules.errors import PolarityError
from polarity_rules.project.dbt_process import Dbt
from support import change, write_csv

DATABASE = Path("polarity.duckdb")
TABLES = ("variation_rules", "shifter_rules", "review_scores")


def stale():
    with open_database(DATABASE) as connection:
        return [table for table in TABLES if results.check(connection, DATABASE, table)]


def test_a_partial_build_refreshes_only_what_it_made_from_fresh_inputs(polarity, built):
    assert stale() == []
    polarity("load", write_csv("more.csv", [(1, "Never again")]))
    assert stale() == list(TABLES)
    polarity("build", "--select", "+variation_rules", "--select", "review_scores")
    assert stale() == ["shifter_rules", "review_scores"]


def test_a_var_makes_stale_what_was_built_from_its_old_value(polarity, built, dbt):
    dbt.build(DATABASE, ["+variation_rules"], tests=False)
    assert stale() == []
    dbt.build(DATABASE, ["+variation_rules"], {"polarity_min_weight": 9}, tests=False)
    assert stale() == ["shifter_rules", "review_scores"]
    with open_database(DATABASE) as connection:
        assert results.built_with(connection, "variation_rules") == {"polarity_min_weight": 9}
        assert results.built_with(connection, "review_scores") == {}


def test_a_run_that_was_killed_leaves_stale_what_it_may_have_changed(polarity, built):
    def kill(step):
        if "word_polarities" in step:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt), Dbt() as doomed:
        doomed.build(DATABASE, ["variation_rules+"], {"polarity_min_weight": 9}, progress=kill)
    assert stale() == list(TABLES)


def test_another_releases_tables_are_stale_and_no_partial_build_reads_them(polarity, built):
    change("update polarity_rules.build_stamps set project = 'another'")
    assert "built by another release" in polarity("explain", "good").err
    polarity("build", "--select", "variation_rules")
    assert stale() == []


def test_tables_from_another_lexicon_are_refused(polarity, built):
    polarity("load", "--lexicon", "none")
    with pytest.raises(PolarityError, match="has changed since variation_rules was built"):
        stale()
