import socket
import traceback
from datetime import datetime
from pathlib import Path

import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.postgres.address import Address
from polarity_rules.postgres.connection import transaction
from support import change, column, query

pytestmark = pytest.mark.postgres

FEEDBACK = (
    "create type mood as enum ('kettle', 'toaster')",
    """create table feedback (id uuid, "Overall ""stars""\" numeric(2, 1), body text, product mood,
        created_at timestamptz, tags text[], photo bytea)""",
    """insert into feedback values
        (gen_random_uuid(), 5, 'Fast, très bien', 'kettle', '2025-03-14 10:00+01', '{a,b}', 'x'),
        (gen_random_uuid(), 1.5, E'It burns\\nthe toast', 'toaster', 'infinity', null, null),
        (gen_random_uuid(), 3, null, 'kettle', null, null, null)""",
)
COUNT = "select count(*) from polarity_rules.reviews"


def test_a_table_loads_whatever_its_types_and_leaves_no_password(polarity, postgres):
    postgres.run(*FEEDBACK)
    for _ in range(2):
        ran = polarity("load", postgres.url, "--table", "feedback", "--keep-column", "tags")
    assert query("select stars, text, product, reviewed_at from reviews order by stars") == [
        (2, "It burns\nthe toast", "toaster", None),
        (5, "Fast, très bien", "kettle", datetime(2025, 3, 14, 9)),
    ]
    assert set(column("select file from polarity_rules.loads")) == {f"{postgres.address}#feedback"}
    assert "s3cret" not in ran.out + ran.err
    assert not any(b"s3cret" in path.read_bytes() for path in Path().rglob("*") if path.is_file())


def test_a_view_with_no_ids_doubles_nothing_and_can_be_removed(polarity, postgres, monkeypatch):
    view = 'create view crm."Recent" as select 4 as stars, body from feedback order by random()'
    postgres.run(*FEEDBACK, "create schema crm", view)
    monkeypatch.setenv("PGPASSWORD", postgres.password)
    polarity("load", postgres.address, "--table", "crm.recent")
    postgres.run("insert into feedback (body) values ('A third one')")
    polarity("load", postgres.address, "--table", "crm.recent")
    assert column("select count(*) from reviews") == [3]
    polarity("remove", postgres.url)
    assert column("select count(*) from reviews") == [0]


def test_each_refusal_takes_one_line(polarity, postgres):
    postgres.run(*FEEDBACK)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        down = postgres.url.replace(f":{postgres.port}/", f":{closed.getsockname()[1]}/")
        for url, table, cause in [
            (down, "feedback", "Connection refused"),
            (postgres.url_of("owner", "s3cret-not"), "feedback", "password authentication failed"),
            (f"{postgres.url}x", "feedback", "does not exist"),
            (f"{postgres.url}?colour=red", "feedback", "colour"),
            (postgres.url, "absent", "--table: 'feedback'"),
            (postgres.url_of("analyst"), "feedback", "permission denied"),
        ]:
            (line,) = polarity("load", url, "--table", table, fails=True).err.splitlines()
            assert cause in line
            assert "s3cret" not in line
        with pytest.raises(PolarityError) as raised, transaction(Address(down), "read"):
            pass
    assert "s3cret" not in "".join(traceback.format_exception(raised.value))
    assert not list(Path().iterdir())


def test_every_public_table_is_written_typed_and_described(polarity, built, postgres):
    change("update reviews set text = 'a' || chr(0) || '''; --' where review_key = 1")
    ran = polarity("export", postgres.url)
    assert "s3cret" not in ran.out + ran.err
    columns = postgres.run(
        """select relname::text, attname::text, format_type(atttypid, null),
            col_description(attrelid, attnum) is not null and obj_description(attrelid) != ''
        from pg_attribute join pg_class on attrelid = pg_class.oid
        where relnamespace = 'polarity_rules'::regnamespace and attnum > 0"""
    )
    tables = {table for table, *_ in columns}
    polarity("export", "files")
    assert tables == {path.stem for path in Path("files").glob("*.parquet")} > {"review_scores"}
    assert all(is_described for *_, is_described in columns)
    types = {
        name: kind for table, name, kind, _ in columns if table in ("reviews", "review_scores")
    }
    assert (types["score"], types["is_mixed"]) == ("double precision", "boolean")
    assert types["reviewed_at"] == "timestamp without time zone"
    joined = """select review_id, r.stars, r.reviewed_at, score
        from {0}.reviews as r join {0}.review_scores using (review_id)"""
    assert sorted(postgres.run(joined.format("polarity_rules"))) == sorted(
        query(joined.format("main"))
    )
    assert postgres.run(f"{COUNT} where text = 'a\ufffd''; --'") == [(1,)]


def test_views_and_grants_outlive_an_export_with_other_columns(polarity, built, postgres):
    polarity("export", postgres.url)
    postgres.run(
        # As an earlier release would have left it.
        "alter table polarity_rules.reviews drop product, add retired text, alter stars type text",
        "create table polarity_rules.gone as select 1 as n",
        "comment on table polarity_rules.gone is 'Written by polarity export.'",
        "create table polarity_rules.mine as select 1 as n",
        "create view latest as select text, retired from polarity_rules.reviews",
        "grant usage on schema polarity_rules to analyst",
        "grant select on latest, polarity_rules.reviews to analyst",
    )
    ran = polarity("export", postgres.url)
    wanted = query("select count(*), count(product), sum(stars) from reviews")
    found = "select count(*), count(product), sum(stars) from polarity_rules.reviews"
    assert postgres.run(found, user="analyst") == wanted
    assert postgres.run("select count(*) from latest", user="analyst") == [wanted[0][:1]]
    assert postgres.run(
        "select n from polarity_rules.mine union all select n from polarity_rules.gone"
    ) == [(1,)]
    assert "retired" in ran.err
    assert "gone" in ran.err


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (
            "alter table polarity_rules.word_polarities add check (false) not valid",
            "violates check",
        ),
        ("comment on table polarity_rules.review_scores is 'Mine now'", "not written by an export"),
    ],
)
def test_an_export_that_fails_changes_nothing(polarity, built, postgres, statement, cause):
    polarity("export", postgres.url)
    postgres.run("update polarity_rules.reviews set text = 'old'", statement)
    before = postgres.run(COUNT)
    (line,) = polarity("export", postgres.url, fails=True).err.splitlines()
    assert cause in line
    assert postgres.run(f"{COUNT} where text = 'old'") == before


def test_a_users_table_is_never_replaced(polarity, built, postgres):
    postgres.run("create table reviews as select 'mine' as note")
    assert "--schema" in polarity("export", postgres.url, "--schema", "public", fails=True).err
    assert postgres.run("select note from reviews") == [("mine",)]


def test_a_users_rows_are_not_deleted_through_a_foreign_key(polarity, built, postgres):
    polarity("export", postgres.url)
    postgres.run(
        "alter table polarity_rules.reviews add primary key (review_id)",
        "create table notes (review_id text references polarity_rules.reviews on delete cascade)",
    )
    assert "foreign key" in polarity("export", postgres.url, fails=True).err


def test_the_right_to_one_schema_is_enough(polarity, built, postgres):
    url, schema = postgres.url_of("analyst"), 'Our "reviews"'
    assert "permission denied" in polarity("export", url, "--schema", schema, fails=True).err
    postgres.run('create schema "Our ""reviews""" authorization analyst')
    polarity("export", url, "--schema", schema)
    assert postgres.run('select count(*) from "Our ""reviews""".reviews') == query(
        "select count(*) from reviews"
    )
