from pathlib import Path

import duckdb
import pytest

from support import change, column, query, write_csv

WITH_ID = ("review_id", "stars", "text")
SECRETS = ("quillfeather", "07700900123", "zanzibar", "snarkwater", "firstdraft")
IDS = "select review_id from reviews order by 1"


def load_secrets(polarity, command, *options):
    """Put words that nothing else has in a text, an id, a product, a column and the history."""
    header = (*WITH_ID, "product", "town")
    text = "Awful. The quillfeather broke, so ring 07700900123"
    for wording in (f"{text} firstdraft", text):
        rows = [(f"zanzibar-{n}x", 1, f"{wording} {n}", "snarkwater", "zanzibar") for n in range(9)]
        write_csv("wrong.csv", rows, header)
        action = command if wording == text else "load"
        polarity(action, "wrong.csv", "--keep-column", "town", *options)
    assert traces() == set(SECRETS)


def traces():
    """Give the secrets that are in any table or view, or in the file's bytes."""
    with duckdb.connect("polarity.duckdb", read_only=True) as connection:
        tables = connection.sql("select table_schema, table_name from information_schema.tables")
        rows = [connection.sql(f'from "{s}"."{t}"').fetchall() for s, t in tables.fetchall()]
    held = str(rows).encode() + Path("polarity.duckdb").read_bytes()
    return {secret for secret in SECRETS if secret.encode() in held.lower()}


def test_removing_a_file_keeps_what_another_file_holds(polarity):
    polarity("load", write_csv("a.csv", [("x", 5, "Good"), ("y", 1, "Bad")], WITH_ID))
    polarity("load", write_csv("b.csv", [("y", 1, "Bad"), ("z", 2, "Poor"), ("w", 3, "")], WITH_ID))
    Path("b.csv").unlink()

    out = polarity("remove", "b.csv").out

    assert "Removed 1 review" in out
    assert "Kept 1 review" in out
    assert column(IDS) == ["x", "y"]
    assert column("select count(*) from polarity_rules.review_tokens") == [2]
    assert column("from load_rejects") == []


def test_a_removed_review_leaves_the_built_tables_too(polarity, built):
    polarity("remove", "--review", "ex-0001")
    for table in ("reviews", "clue_scores", "review_scores"):
        assert column(f"select min(review_id) from {table}") == ["ex-0002"]


def test_an_unknown_name_removes_nothing(polarity):
    polarity("load", write_csv("a.csv", [("x", 5, "Good")], WITH_ID))
    assert "a.csv" in polarity("remove", "other.csv", fails=True).err
    assert "'nope'" in polarity("remove", "a.csv", "--review", "nope", fails=True).err
    assert column(IDS) == ["x"]


def test_nothing_of_a_removed_file_remains_in_a_built_database(polarity, built):
    scores = "select review_id, score from review_scores order by 1"
    before = query(scores)
    load_secrets(polarity, "build")
    change(
        "insert into polarity_rules.classifier_words values ('quillfeather', 'negative');"
        "create table polarity_rules.terms__dbt_tmp as select 'quillfeather'"
    )
    Path("polarity.duckdb.work/draft-killed").mkdir(parents=True)

    assert "Removed 9 reviews" in polarity("remove", "wrong.csv").out

    assert traces() == set()
    assert sorted(path.name for path in Path().iterdir()) == ["polarity.duckdb", "wrong.csv"]
    assert dict(query(scores)) == pytest.approx(dict(before))


@pytest.mark.parametrize("layout", ["--standalone", "--as-package"])
def test_nothing_of_a_removed_review_remains(polarity, layout):
    polarity("load", write_csv("a.csv", [("x", 5, "Good")], WITH_ID), layout)
    load_secrets(polarity, "load")
    change(
        """
        use polarity_rules;
        insert into known_themes
        values ('t', 'quillfeather broke', 'complaint', false, 0, 9, '', '');
        insert into known_themes values ('u', 'good', 'praise', false, 0, 9, '', '');
        insert into known_theme_terms values ('u', 'good quillfeath', 1), ('u', 'good', 1);
        """
    )
    polarity("remove", *(f"--review=zanzibar-{n}x" for n in range(9)))
    assert traces() == set()
    assert query("from polarity_rules.known_theme_terms") == [("u", "good", 1)]


def test_the_last_review_can_be_removed(polarity, built):
    polarity("remove", "reviews.csv")
    assert column("select count(*) from reviews union all select count(*) from review_scores") == [
        0,
        0,
    ]


@pytest.mark.parametrize("storage", ["v1.0.0", "v1.4.0", "latest"])
def test_erasing_keeps_all_that_is_the_users(polarity, storage):
    duckdb.connect().execute(
        f"""
        attach 'polarity.duckdb' (storage_version '{storage}'); use polarity;
        create schema "my own"; create sequence next_id; create macro twice(x) as 2 * x;
        create table "my own".notes (id int primary key default nextval('next_id'), note text);
        insert into "my own".notes (note) values ('first');
        comment on column "my own".notes.note is 'Mine'; create view notes as from "my own".notes
        """
    ).close()
    version = Path("polarity.duckdb").read_bytes()[12:20]
    polarity("load", write_csv("a.csv", [("x", 5, "Good"), ("y", 1, "Bad")], WITH_ID))

    polarity("remove", "--review", "x")

    change("""insert into "my own".notes (note) values ('second')""")
    assert query("select twice(id), note from notes") == [(2, "first"), (4, "second")]
    assert column("select comment from duckdb_columns() where comment = 'Mine'") == ["Mine"]
    assert Path("polarity.duckdb").read_bytes()[12:20] == version
