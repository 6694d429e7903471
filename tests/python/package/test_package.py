"""One `dbt build` in the shop mirrors its reviews and scores them, and touches nothing else."""

from datetime import datetime

import duckdb
import pytest

from shop import SCORES, TICKET, WAREHOUSE, go_on, make_warehouse, run_dbt
from support import EXAMPLES, column, query

LOAD = ("load", WAREHOUSE, "--table", "raw_feedback", "--db", WAREHOUSE)
THEIRS = """
    select table_name, sql, comment from duckdb_tables() where schema_name = 'main'
    union all select view_name, sql, comment from duckdb_views()
        where schema_name = 'main' and not internal
    union all select function_name, macro_definition, null from duckdb_functions()
        where not internal
    union all select 'format', tags['storage_version'], null from duckdb_databases()
        where not internal
    union all select 'rows', sum(hash(raw_feedback))::text, null from raw_feedback
    union all select 'reviews', owner, null from reviews
    order by all
"""
KEYS = "select (source, review_id), review_key from polarity_rules.reviews"


@pytest.fixture(scope="module")
def edited(shop, first):
    edits = f"""
        update raw_tickets set body = 'Awful. [redacted]' where ticket = '{TICKET}';
        update raw_feedback set stars = 1, region = 'south' where id = 1;
        insert into polarity_rules.classifier_words values ('zebediah', 'negative');
        delete from raw_feedback where id = 3;
        insert into raw_feedback (id, stars, text) values (9000, 5, 'Superb');
    """
    return go_on(shop, first.database, edits, "run")


def test_one_build_gives_scores_that_join_to_the_shops_own_ids(first):
    assert "ERROR=0 SKIP=0" in first.log
    assert "Reviews: 714 added, 0 updated, 0 removed." in first.log
    joined = "select count(distinct review_id), count(*) from shop.shop_review_scores"
    assert query(joined, first.database) == [(711, 711)]
    commonest = "select mode(label) from shop.shop_review_scores where stars = {}"
    assert column(commonest.format(1), first.database) == ["negative"]
    assert column(commonest.format(5), first.database) == ["positive"]


def test_the_shops_index_is_on_our_scores_after_each_build(first, edited):
    indexed = "select table_name from duckdb_indexes()"
    assert column(indexed, first.database) == column(indexed, edited.database) == ["review_scores"]


def test_lineage_runs_from_the_shops_model_to_ours_and_back(shop):
    listed = run_dbt(shop, "ls", "--quiet", "--select", "feedback+", "--resource-type", "model")
    names = {(line.partition(".")[0], line.rpartition(".")[2]) for line in listed.split()}
    ours = {("polarity_rules", name) for name in ("reviews", "review_scores", "product_aspects")}
    assert names >= ours | {("shop", "review_scores")}


def test_unrated_tickets_are_scored_and_keep_their_other_columns(first):
    tickets = """
        select label, stars, reviewed_at from polarity_rules.review_scores
        join polarity_rules.reviews using (review_key)
        where review_scores.source = 'tickets' order by reviews.review_id
    """
    assert query(tickets, first.database) == [
        ("negative", None, datetime(2025, 3, 1)),
        ("negative", None, None),
        ("unknown", None, None),
    ]
    attributes = "select name, value, count(*) from polarity_rules.review_attributes group by all"
    assert sorted(query(attributes, first.database)) == [
        ("region", "north", 356),
        ("source", "chat", 1),
        ("source", "email", 1),
    ]


def test_the_package_learns_what_a_standalone_build_does(first, example):
    rules = "select review_polarity, pattern, weight from {} where weight >= {} order by all"
    ours = query(rules.format("polarity_rules.variation_rules", 0), first.database)
    assert ours == query(rules.format("variation_rules", 5), example)


def test_the_shops_seeds_are_read_as_files_are(first):
    assert query(
        "select entry, kind from polarity_rules.stg_overrides group by all order by all",
        first.database,
    ) == [
        ("don't *", "rule"),
        ("null", "word"),
        ("runs small", "phrase"),
    ]
    aspects = column("select distinct aspect from polarity_rules.aspect_mentions", first.database)
    assert "power" in aspects and "battery" not in aspects


def test_vars_name_the_encoder_and_a_seed_of_themes(first):
    encoder = "select value from polarity_rules.settings where name = 'encoder'"
    assert column(encoder, first.database) == ["none"]
    assert "flat battery" in column("select theme from polarity_rules.themes", first.database)


def test_vars_name_the_language_and_a_lexicon_seed(shop, first):
    variables = "{polarity_language: no, polarity_lexicon: shop_lexicon}"
    point = go_on(shop, first.database, None, "run", "-s", "+load_summary", "--vars", variables)

    language = "select value from polarity_rules.settings where name = 'language'"
    assert column(language, point.database) == ["no"]
    words = query("select word, value from polarity_rules.lexicon order by word", point.database)
    assert words == [("flimsy", -0.5), ("sturdy", 0.5)]


def test_the_shops_names_and_settings_are_left_alone(shop, first):
    assert query(THEIRS, first.database) == query(THEIRS, shop.parent / WAREHOUSE)
    assert query("from shop.shop_terms", first.database) == [("net 30", 2, 1000)]
    assert column("from shop.shop_masks", first.database) == ["surgical"]
    schemas = "select distinct table_schema from information_schema.tables order by all"
    assert column(schemas, first.database) == ["main", "polarity_rules", "shop"]
    assert not query(
        "from shop.shop_settings except from shop.shop_settings_before", first.database
    )


def test_edits_carry_over_and_only_new_texts_are_tokenized(first, edited):
    assert "Reviews: 2 added, 1 updated, 2 removed." in edited.log
    before, after = dict(query(KEYS, first.database)), dict(query(KEYS, edited.database))
    assert before.keys() - after.keys() == {("feedback", "3")}
    assert {name for name in after if after[name] != before.get(name)} == {
        ("feedback", "9000"),
        ("tickets", TICKET),
    }
    assert dict(query(SCORES, edited.database)).keys() == after.keys()
    updated = """
        select stars, value from polarity_rules.reviews
        join polarity_rules.review_attributes using (review_id) where review_id = '1'
    """
    assert query(updated, edited.database) == [(1, "south")]


def test_a_redacted_word_is_left_in_none_of_our_tables(first, edited):
    def holding(database):
        tables = "select table_name from duckdb_tables() where schema_name = 'polarity_rules'"
        holds = "select 1 from polarity_rules.{} as t where t::text ilike '%zebediah%'"
        return {name for name in column(tables, database) if query(holds.format(name), database)}

    assert holding(first.database) >= {"reviews", "vocabulary"}
    assert holding(edited.database) == set()


def test_a_duplicate_or_null_id_fails_a_test_that_names_it(shop, first):
    faults = "insert into raw_feedback (id, text) values (17, 'Twice'), (null, 'Nobody')"
    failed = go_on(shop, first.database, faults, "build", fails=True)
    assert "FAIL 2 review_id_is_unique_and_not_null" in failed.log
    assert 'feedback has 2 row(s) whose review_id is "17"' in failed.log
    assert dict(query(KEYS, failed.database)) == dict(query(KEYS, first.database))


def test_a_run_without_tests_refuses_bad_rows_too(shop, first):
    fault = "update raw_feedback set stars = 10 where id = 5"
    failed = go_on(shop, first.database, fault, "run", fails=True)
    assert "feedback has stars that are neither null nor from 1 to 5: '10'." in failed.log


def test_the_commands_read_the_shops_database(first, polarity):
    database = ("--db", first.database)
    assert "not *" in polarity("rules", *database).out
    explained = polarity("explain", "not good", *database)
    assert explained.out.startswith("negative")
    assert not explained.err
    polarity("score", EXAMPLES / "reviews.csv", "--out", "scores.parquet", *database)
    scored = duckdb.sql("select score from 'scores.parquet' order by all").fetchall()
    assert scored == query("select score from shop.shop_review_scores order by all", first.database)
    assert "Stale" not in polarity("complaints", *database).err
    for command in (["report", "--out", "report.html"], ["export", "tables"]):
        assert "Stale" not in polarity(*command, *database).err
    assert "Run `dbt build` there" in polarity("build", *database, fails=True).err


def test_a_pinned_seed_gives_the_same_scores_and_keeps_them_until_a_macro_changes(
    shop, first, polarity
):
    seed = shop / "seeds/frozen.csv"
    polarity("model", "save", seed, "--db", first.database)
    options = ("--vars", "polarity_model: frozen")
    pinned = go_on(shop, first.database, None, "build", *options)
    before = dict(query(SCORES, pinned.database))
    assert before == dict(query(SCORES, first.database))

    more = """
        insert into raw_feedback (id, stars, text) select 9000 + i, 1, 'Great!' from range(50) r(i);
        update polarity_rules.review_scores set score = 99 where review_id = '7';
    """
    grown = go_on(shop, pinned.database, more, "run", *options)
    after = dict(query(SCORES, grown.database))
    assert after.items() >= (before | {("feedback", "7"): 99}).items()
    assert after["feedback", "9000"] > 0

    macro = shop.parent / "clone/macros/engines/rounded.sql"
    original = macro.read_text()
    macro.write_text(f"{original}{{# edited #}}")
    again = go_on(
        shop, grown.database, None, "run", "--select", "+polarity_rules.scoring", *options
    )
    macro.write_text(original)
    seed.unlink()
    assert dict(query(SCORES, again.database)).items() >= before.items()
    assert "SQL that has been edited" in polarity("explain", "good", "--db", again.database).err


def test_files_can_be_loaded_in_place_of_a_model(shop, polarity, tmp_path):
    options = ("run", "--vars", "polarity_reviews: []", "--select", "+variation_rules")
    early = go_on(shop, shop.parent / WAREHOUSE, None, *options, fails=True)
    assert "or run `polarity load FILE --db DATABASE --as-package --db-schema" in early.log
    polarity("load", EXAMPLES / "reviews.csv", "--db", early.database, "--as-package")
    loaded = go_on(shop, early.database, None, *options)
    assert "not *" in polarity("rules", "--paper", "--db", loaded.database).out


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
    assert column(in_main, WAREHOUSE) == ["raw_feedback"]
    assert "was loaded as a package" in polarity(*LOAD, "--standalone", fails=True).err


def test_a_built_database_does_not_become_a_package(polarity, built):
    assert "is built already" in polarity("load", "--as-package", fails=True).err
