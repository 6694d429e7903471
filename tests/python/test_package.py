"""polarity-rules as a package of another dbt project: the shop in tests/consumer."""

import os
import shutil
import subprocess

import duckdb
import pytest

from support import BIN, EXAMPLES, ROOT, change, column, query, run_polarity

WAREHOUSE = "warehouse.duckdb"
LOAD = ("load", WAREHOUSE, "--table", "feedback", "--db", WAREHOUSE)
THEIRS = """
    select table_name, sql, comment from duckdb_tables() where schema_name = 'main'
    union all select view_name, sql, comment from duckdb_views()
        where schema_name = 'main' and not internal
    union all select function_name, macro_definition, null from duckdb_functions()
        where not internal
    union all select 'format', tags['storage_version'], null from duckdb_databases()
        where not internal
    union all select 'rows', sum(hash(feedback))::text, null from feedback
    union all select 'reviews', owner, null from reviews
    order by all
"""


def make_warehouse(path, version="latest", with_namesakes=True):
    with duckdb.connect(path, config={"storage_compatibility_version": version}) as connection:
        connection.execute(
            "create table feedback as from read_csv(?)", [str(EXAMPLES / "reviews.csv")]
        )
        if with_namesakes:
            connection.execute(
                """
                create table reviews as select 'theirs' as owner;
                create table clues as select 'butler' as suspect;
                create view settings as from warehouse.main.clues;
                create macro doubled(x) as 2 * x;
                """
            )


def run_dbt(shop, *arguments, fails=False):
    environment = {name: value for name, value in os.environ.items() if name[:4] != "DBT_"}
    ran = subprocess.run(
        [BIN / "dbt", *arguments, "--no-use-colors"],
        cwd=shop,
        env=environment | {"POLARITY_CLONE": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert bool(ran.returncode) == fails, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """The shop's project, after a `dbt build` that came too early, a load and a `dbt run`."""
    folder = shutil.copytree(ROOT / "tests/consumer", tmp_path_factory.mktemp("package") / "shop")
    warehouse = folder / WAREHOUSE
    make_warehouse(warehouse)
    run_dbt(folder, "deps")
    (folder / "too_early.log").write_text(run_dbt(folder, "build", fails=True))
    run_polarity("load", warehouse, "--table", "feedback", "--db", warehouse)
    change("drop table polarity_rules.masks; drop table polarity_rules.overrides", warehouse)
    run_dbt(folder, "run", "--threads", "1")
    return folder


def test_models_say_what_to_run_before_the_first_load(shop):
    log = (shop / "too_early.log").read_text()
    assert f"Run `polarity load FILE --db {WAREHOUSE} --as-package` first" in log
    assert "OK created sql table model shop.shop_terms" in log


def test_the_package_learns_what_a_standalone_build_does(shop, example):
    rules = "select review_polarity, pattern, weight from {} where weight >= 5 order by all"
    ours = query(rules.format("polarity_rules.variation_rules"), shop / WAREHOUSE)
    assert ours == query(rules.format("variation_rules"), example)
    assert column("select min(weight) from polarity_rules.variation_rules", shop / WAREHOUSE) == [5]


def test_the_shop_can_ref_reviews_and_scores(shop):
    counts = "select sum(review_count) from shop.shop_review_scores"
    assert query(counts, shop / WAREHOUSE) == query(
        "select count(*) from feedback", shop / WAREHOUSE
    )
    commonest = "select arg_max(label, review_count) from shop.shop_review_scores where stars = {}"
    assert column(commonest.format(1), shop / WAREHOUSE) == ["negative"]
    assert column(commonest.format(5), shop / WAREHOUSE) == ["positive"]


def test_dbt_build_works_and_leaves_the_shops_names_and_settings_alone(shop, tmp_path):
    make_warehouse(tmp_path / WAREHOUSE)
    shop = shutil.copytree(shop, tmp_path / "shop", symlinks=True)
    assert "ERROR=0 SKIP=0" in run_dbt(shop, "build")
    warehouse = shop / WAREHOUSE
    assert query(THEIRS, warehouse) == query(THEIRS, tmp_path / WAREHOUSE)
    assert query("from shop.shop_terms", warehouse) == [("net 30", 2, 1000)]
    assert column("from shop.shop_masks", warehouse) == ["surgical"]
    schemas = "select distinct table_schema from information_schema.tables order by all"
    assert column(schemas, warehouse) == ["main", "polarity_rules", "shop"]


def test_optimizers_are_off_for_our_models_and_back_for_the_shops(shop):
    assert column("from shop.shop_optimizers", shop / WAREHOUSE) == ["top_n"]
    log = (shop / "logs/dbt.log").read_text()
    assert "set disabled_optimizers = 'join_order,build_side_probe_side'" in log


def test_the_commands_read_the_shops_database(shop, polarity):
    database = ("--db", shop / WAREHOUSE)
    assert "not *" in polarity("rules", *database).out
    explained = polarity("explain", "not good", *database)
    assert explained.out.startswith("negative")
    assert not explained.err
    polarity("score", EXAMPLES / "reviews.csv", "--out", "scores.parquet", *database)
    scored = duckdb.sql("select score from 'scores.parquet' order by all").fetchall()
    assert scored == query(
        "select score from polarity_rules.review_scores order by all", database[1]
    )
    assert "Run `dbt build` there" in polarity("build", *database, fails=True).err


@pytest.mark.parametrize("version", ["v1.0.0", "v1.2.0", "latest"])
def test_loading_leaves_the_warehouse_as_it_was(polarity, version):
    make_warehouse(WAREHOUSE, version)
    before = query(THEIRS, WAREHOUSE)
    assert "in the schema polarity_rules" in polarity(*LOAD).out
    assert "0 loaded" in polarity(*LOAD).out
    assert query(THEIRS, WAREHOUSE) == before
    assert query("select doubled(2), suspect from settings", WAREHOUSE) == [(4, "butler")]


def test_a_clash_names_the_option(polarity):
    make_warehouse(WAREHOUSE)
    refused = polarity("load", EXAMPLES / "reviews.csv", "--db", WAREHOUSE, fails=True)
    assert "--as-package" in refused.err


def test_a_forgotten_option_can_be_given_afterwards(polarity):
    make_warehouse(WAREHOUSE, with_namesakes=False)
    polarity(*LOAD, "--standalone")
    loaded = query("from main.reviews order by all", WAREHOUSE)
    polarity("load", "--db", WAREHOUSE, "--as-package")
    assert query("from polarity_rules.reviews order by all", WAREHOUSE) == loaded
    in_main = "select table_name from duckdb_tables() where schema_name = 'main'"
    assert column(in_main, WAREHOUSE) == ["feedback"]
    assert "was loaded as a package" in polarity(*LOAD, "--standalone", fails=True).err


def test_a_built_database_does_not_become_a_package(polarity, built):
    assert "is built already" in polarity("load", "--as-package", fails=True).err
