"""Databases that release 0.1 wrote open whole."""

import csv
import lzma
from pathlib import Path

import pytest

from support import EXAMPLES, change, column, query, write_csv

OLD = Path(__file__).with_name("format_1")
DATABASE = Path("polarity.duckdb")
VOID = "select model from polarity_rules.build_stamps where revision = -1"
KEPT = (
    "select review_id, stars, text, product, reviewed_at, source_id, extra from {public}.reviews",
    "from {public}.load_rejects",
    "from polarity_rules.lexicon",
    "from polarity_rules.stored_overrides",
    "from polarity_rules.context_sentences",
    "from polarity_rules.classifier_weights",
    "from polarity_rules.settings where name in ('language', 'lexicon', 'min_weight')",
)


def unpack(name):
    DATABASE.write_bytes(lzma.decompress((OLD / f"{name}.duckdb.xz").read_bytes()))
    return "polarity_rules" if name == "package" else "main"


def contents(public):
    return [query(f"{sql.format(public=public)} order by all") for sql in KEPT]


@pytest.mark.parametrize("name", ["loaded", "built", "package"])
def test_an_upgrade_keeps_everything_and_gives_a_new_databases_tables(polarity, name):
    public = unpack(name)
    before = contents(public)

    polarity("load")

    assert contents(public) == before
    assert column("select count(*) from polarity_rules.review_tokens") == [len(before[0])]
    layout = "--as-package" if name == "package" else "--standalone"
    polarity("load", write_csv("a.csv", [(5, "Good")]), "--db", "new.duckdb", layout)
    columns = """
        select
            schema_name, table_name, list((column_name, data_type, comment) order by column_index)
        from duckdb_columns() where not internal group by all
    """
    upgraded = query(columns)
    assert [table for table in query(columns, "new.duckdb") if table not in upgraded] == []
    assert not {"review_files", "review_identities"} & {table for _, table, _ in upgraded}


def test_one_build_is_the_whole_upgrade(polarity):
    unpack("built")
    polarity("load")
    assert column("from mean_score") != [None]

    polarity("build", "--select", "variation_rules")

    assert polarity("explain", "not good").err == ""
    assert column("select count(*) from review_scores") == column("select count(*) from reviews")
    assert query("select note, twice(2), (from mean_score) is null from notes") == [
        ("mine", 4, False)
    ]
    assert column(VOID) == []
    assert "counted_uses" not in column("select table_name from duckdb_tables()")


def test_a_packages_build_replaces_every_old_table(polarity, dbt):
    unpack("package")
    polarity("load")
    dbt.build(DATABASE.resolve(), (), {"polarity_schema": "polarity_rules"}, tests=False)
    assert column(VOID) == []
    assert "counted_uses" not in column("select table_name from duckdb_tables()")


def test_old_reviews_are_known_again_and_can_be_edited_and_removed(polarity):
    unpack("built")
    no_ids = [("01/02/2024", 1, "Awful. Call Zebedee Quillfeather on 07700900123")]
    write_csv("again.csv", [*no_ids, ("02/02/2024", 5, "Good")], ("date", "stars", "text"))
    write_csv("edit.csv", [("own-a", 1, "It broke")], ("review_id", "stars", "text"))
    stored = column("select review_id from reviews order by 1")

    polarity("load", "again.csv", "edit.csv", "--date-order", "dmy")

    assert column("select review_id from reviews order by 1") == stored
    assert column("select text from review_history") == ["Lovely, and it arrived early"]
    assert query("select review_id, value from review_attributes order by 1") == [
        ("own-a", "DE"),
        ("own-b", "FR"),
    ]
    assert "Removed 2 reviews" in polarity("remove", "again.csv", "no_ids.csv", "edit.csv").out
    assert column("select stars from reviews where review_id = 'own-a'") == [5]
    assert b"quillfeather" not in DATABASE.read_bytes().lower()


@pytest.mark.parametrize(("name", "tool"), [("built", "polarity"), ("package", "dbt")])
def test_a_command_says_how_to_upgrade_and_changes_nothing(polarity, name, tool):
    unpack(name)
    before = DATABASE.read_bytes()
    assert f"Run `{tool} build`" in polarity("explain", "not good", fails=True).err
    assert DATABASE.read_bytes() == before


@pytest.mark.parametrize(("level", "file"), [("clue", "phrases"), ("sentence", "sentences")])
def test_the_classifiers_say_what_they_said(polarity, level, file):
    unpack("built")
    polarity("load")
    before = DATABASE.read_bytes()

    polarity("classify", EXAMPLES / f"{file}.csv", "--level", level, "--out", "now.csv")

    then = lzma.decompress((OLD / f"classified_{level}s.csv.xz").read_bytes()).decode()
    now = Path("now.csv").read_text("utf-8-sig")
    assert list(csv.reader(now.splitlines())) == list(csv.reader(then.splitlines()))
    assert DATABASE.read_bytes() == before


def test_a_removal_leaves_nothing_in_a_packages_old_tables(polarity):
    unpack("package")
    assert "dbt build" in polarity("remove", "--review", "ex-0001").err
    ours = column("select table_name from duckdb_tables() where schema_name = 'polarity_rules'")
    assert not [name for name in ours if "ex-0001" in str(query(f"from polarity_rules.{name}"))]
    assert column("select count(*) from feedback") == [200]


@pytest.mark.parametrize("table", ["review_history", "review_attributes"])
def test_a_users_table_with_a_new_name_of_ours_stops_the_upgrade(polarity, table):
    unpack("loaded")
    change(f"create table {table} as select 1; comment on table {table} is 'Mine'")
    before = DATABASE.read_bytes()
    assert f"named {table}" in polarity("build", fails=True).err
    assert DATABASE.read_bytes() == before
