"""The package follows the target, and dbt's commands and flags do to it what they do to any."""

import lzma
import shutil
from contextlib import contextmanager

import pytest

from shop import SCORES, WAREHOUSE, go_on, run_dbt
from support import EXAMPLES, ROOT, column, query

MINING = ("--select", "+variation_rules")
DEV = ("--target", "dev")
SCHEMA_OF = "select table_schema from information_schema.tables where table_name = '{}' order by 1"


def count(table, point):
    return column(f"select count(*) from {table}", point.database)[0]


@contextmanager
def configured(shop, configs):
    """Give the package more configs in the shop's dbt_project.yml, which ends with them."""
    file = shop / "dbt_project.yml"
    original = file.read_text()
    file.write_text(original + "".join(f"    {line}\n" for line in configs))
    try:
        yield
    finally:
        file.write_text(original)


@pytest.fixture(scope="module")
def dev(shop, first):
    return go_on(shop, first.database, None, "run", *DEV, "--select", "+polarity_rules.scoring")


def test_a_developers_build_leaves_production_alone(first, dev):
    assert query(f"{SCORES} order by all", dev.database) == query(
        f"{SCORES} order by all", first.database
    )
    assert count("dev_polarity_rules.review_scores", dev) == 20 + 3


def test_commands_can_be_told_which_target_to_read(dev, polarity):
    for folder, schema, rows in (("a", (), 714), ("b", ("--db-schema", "dev_polarity_rules"), 23)):
        assert "Stale" not in polarity("export", folder, "--db", dev.database, *schema).err
        assert column(f"select count(*) from '{folder}/review_scores.parquet'", dev.database) == [
            rows
        ]
    refused = polarity("rules", "--db", dev.database, "--db-schema", "qa", fails=True)
    assert "--db-schema can be dev_polarity_rules, polarity_rules" in refused.err


def test_a_removal_names_the_other_targets(dev, polarity):
    database = shutil.copy(dev.database, WAREHOUSE)
    ran = polarity("remove", "--review", "7", "--db", database)
    assert "again with --db-schema dev_polarity_rules" in ran.err
    assert "Run `dbt build`" in polarity("explain", "good", "--db", database, fails=True).err


def test_schema_and_database_are_obeyed(shop, polarity):
    configs = ["+database: other", "+schema: text", "patterns: {+schema: rules}"]
    with configured(shop, configs):
        point = go_on(shop, shop.parent / WAREHOUSE, None, "run", "--target", "attached", *MINING)
    other = shutil.move(shop / "other.duckdb", "other.duckdb")
    assert column(SCHEMA_OF.format("review_tokens"), point.database) == []
    assert column(SCHEMA_OF.format("review_tokens"), other) == ["shop_text"]
    assert column(SCHEMA_OF.format("variation_rules"), other) == ["shop_rules"]
    ran = polarity("rules", "--paper", "--db", other)
    assert "not *" in ran.out and not ran.err


def test_another_target_takes_along_what_an_earlier_release_stored(shop, polarity, tmp_path):
    old = tmp_path / WAREHOUSE
    packed = ROOT / "tests/python/database/format_1/package.duckdb.xz"
    old.write_bytes(lzma.decompress(packed.read_bytes()))
    point = go_on(shop, old, None, "run", *DEV, *MINING, "--vars", "polarity_reviews: []")

    assert "with a copy of what polarity_rules had stored" in point.log
    stored = "select review_id, stars, text from {}.reviews order by all"
    before = query(stored.format("polarity_rules"), old)
    for schema in ("polarity_rules", "dev_polarity_rules"):
        assert query(stored.format(schema), point.database) == before
    assert (
        "Choose one with --db-schema" in polarity("rules", "--db", point.database, fails=True).err
    )


def test_files_can_be_loaded_for_one_target(first, polarity):
    database = shutil.copy(first.database, WAREHOUSE)
    ran = polarity("load", EXAMPLES / "reviews.csv", "--db", database, "--db-schema", "qa_reviews")
    assert "in the schema qa_reviews" in ran.out
    assert column("select count(*) from qa_reviews.reviews", database) == [711]
    assert not polarity("explain", "good", "--db", database).err


def test_an_empty_build_deletes_no_review(shop, first, polarity):
    point = go_on(shop, first.database, None, "build", "--empty")
    stored = "from polarity_rules.reviews order by all"
    assert query(stored, point.database) == query(stored, first.database)
    assert "Run `dbt build`" in polarity("explain", "good", "--db", point.database, fails=True).err


def test_tables_are_current_after_a_retry(shop, first, polarity):
    hook = "patterns: {variation_rules: {+pre-hook: 'from main.permission'}}"
    more = "insert into raw_feedback (id, stars, text) values (9000, 5, 'Superb')"
    with configured(shop, [hook]):
        failed = go_on(shop, first.database, more, "run", *MINING, fails=True)
        retried = go_on(shop, failed.database, "create table permission as select 1", "retry")
    assert "Stale" in polarity("rules", "--paper", "--db", failed.database).err
    assert not polarity("rules", "--paper", "--db", retried.database).err


def test_a_deferred_build_reads_productions_tables_and_changes_none(shop, first):
    models = ("polarity_rules.scoring.review_scores", "build_settings")
    point = go_on(shop, first.database, None, "run", *DEV, "--defer", "--state=prod", "-s", *models)
    for table in ("review_scores", "build_settings"):
        assert query(f"from dev_polarity_rules.{table} order by all", point.database) == query(
            f"from polarity_rules.{table} order by all", first.database
        )
    stamps = "from polarity_rules.build_stamps order by all"
    assert query(stamps, point.database) == query(stamps, first.database)


def test_a_clone_has_the_stored_reviews_and_builds_on_its_own(shop, first):
    cloned = go_on(shop, first.database, None, "clone", *DEV, "--state=prod")
    assert count("dev_polarity_rules.review_scores", cloned) == 714
    assert count("dev_polarity_rules.reviews", cloned) == 714
    point = go_on(shop, cloned.database, None, "run", *DEV, *MINING)
    assert "Reviews: 0 added, 0 updated, 691 removed." in point.log
    assert count("polarity_rules.reviews", point) == 714


def test_the_databases_path_is_in_no_table_or_compiled_model(shop, first):
    assert WAREHOUSE not in str(query("from polarity_rules.load_options", first.database))
    compiled = list(shop.glob("prod/compiled/polarity_rules/**/*.sql"))
    assert compiled and not [file for file in compiled if WAREHOUSE in file.read_text()]


def test_another_engine_is_told_what_to_do(shop):
    log = run_dbt(shop, "run-operation", "check_engine", "--args", "engine: postgres", fails=True)
    assert "runs on DuckDB and Spark" in log and "polarity export postgresql://" in log
