import csv
import random
import shutil
from pathlib import Path

import duckdb
import pytest

from polarity_rules.project import compiled
from support import EXAMPLES, change, column, query, run_polarity, write_csv

PLANNER = "Budget Planner App"


def exported(polarity, *options):
    polarity("complaints", "--out", "out.csv", *options)
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def versions(shared_dbt, tmp_path_factory):
    """The planner's reviews with no product column, a kept column, and every tenth unrated."""
    folder = tmp_path_factory.mktemp("versions")
    with (EXAMPLES / "reviews.csv").open(encoding="utf-8", newline="") as file:
        reviews = [row for row in csv.DictReader(file) if row["product"] == PLANNER]
    rows = [
        (
            row["stars"] if number % 10 else "",
            row["text"],
            row["date"],
            4 + (row["date"] > "2026-04"),
        )
        for number, row in enumerate(reviews)
    ]
    file = write_csv(folder / "reviews.csv", rows, ("stars", "text", "date", "version"))
    run_polarity("build", file, "--keep-column", "version", "--db", folder / "polarity.duckdb")
    return folder / "polarity.duckdb"


def test_the_example_is_answered_in_a_screenful(polarity, built):
    lines = polarity("complaints").out.splitlines()
    assert lines[0] == "All products: 711 reviews, 3.20 stars"
    assert len(lines) <= 30
    assert any(line.startswith(f"  {PLANNER}, bank sync:") and "November" in line for line in lines)
    assert any(line.startswith("  Rain Jacket") and "zip" in line for line in lines)


def test_one_product_is_printed_as_the_mart_has_it(polarity, built):
    ((aspect, lost, count),) = query(
        f"select aspect, stars_lost, complaints from product_aspects "
        f"where product = '{PLANNER}' and rank = 1"
    )
    out = polarity("complaints", "--product", PLANNER.lower()).out
    assert " ".join(out.splitlines()[2].split()).startswith(f"{aspect} {lost:.3f} {count} ")
    assert "Kettle" not in out


def test_the_export_is_the_mart_with_its_quotes(polarity, built):
    rows = exported(polarity)
    assert [
        (r["product"], r["aspect"], float(r["stars_lost"]), r["quote_1"]) for r in rows
    ] == query(
        """
        select product, aspect, stars_lost, quote from product_aspects as costs
        inner join aspect_quotes as quotes using (product, aspect)
        where polarity = 'negative' and quotes.rank = 1 order by product, costs.rank
        """
    )
    assert len(exported(polarity, "--limit", 2)) == 12


def test_stars_lost_can_be_recomputed_and_is_charged_once(example):
    rows = query(
        """
        select stars_lost, charged_reviews * (baseline_stars - complaint_stars) / rated_reviews
        from product_aspects where stars_lost > 0
        """,
        example,
    )
    assert len(rows) > 20
    assert all(stored == pytest.approx(again, abs=1e-4) for stored, again in rows)
    charged = query("select sum(charged_reviews) from product_aspects", example)[0][0]
    complaining = (
        "select count(distinct review_id) from aspect_mentions where polarity = 'negative'"
    )
    assert charged == pytest.approx(column(complaining, example)[0], abs=0.02)


def test_since_leaves_earlier_reviews_out(polarity, built):
    rows = exported(polarity, "--product", PLANNER, "--since", "2026-10")
    (recent,) = column(
        f"select count(*) from reviews where product = '{PLANNER}' and reviewed_at >= '2026-10-01'"
    )
    assert (rows[0]["aspect"], rows[0]["review_count"]) == ("bank sync", str(recent))


def test_a_kept_column_splits_reviews_that_name_no_product(polarity, versions):
    shutil.copy(versions, "polarity.duckdb")
    out = polarity("complaints", "--by", "Version").out
    assert out.index("version 4: 86 reviews") < out.index("version 5: 76") < out.index("bank sync")
    assert "version 5, bank sync: 9 of 9 reviews in November 2026" in out
    assert [(r["value"], r["aspect"]) for r in exported(polarity, "--by", "version")] == query(
        "select value, aspect from attribute_aspects where complaints > 0 order by value, rank"
    )
    assert query("select distinct product, review_count, rated_reviews from product_aspects") == [
        (None, 162, 145)
    ]


def test_unrated_reviews_are_counted_and_not_costed(polarity, built):
    change("update reviews set stars = null")
    rows = exported(polarity, "--product", PLANNER)
    counts = [int(row["complaints"]) for row in rows]
    assert (rows[0]["aspect"], counts) == ("bank sync", sorted(counts, reverse=True))
    assert {row["stars_lost"] for row in rows} == {""}
    assert polarity("complaints").out.startswith("All products: 711 reviews\n")
    polarity("report")
    assert "The commonest complaints" in Path("report.html").read_text("utf-8")


def test_every_row_has_its_own_quotes(versions):
    for rows, quotes, keys in (
        ("product_aspects", "aspect_quotes", "aspect"),
        ("attribute_aspects", "attribute_quotes", "value, aspect"),
    ):
        assert query(
            f"select {keys}, least(complaints, 3) from {rows} where complaints > 0 order by all",
            versions,
        ) == query(
            f"select {keys}, count(distinct quote) from {quotes} where polarity = 'negative' "
            "group by all order by all",
            versions,
        )
    in_period = """
        select bool_and(reviewed_at::date between period_start and last_reviewed_on), count(*)
        from aspect_changes inner join change_quotes using (aspect, period_start)
        inner join reviews using (review_id) where name is null and aspect = 'bank sync'
    """
    assert query(in_period, versions) == [(True, 3)]


def test_a_long_review_is_quoted_around_its_mention(built):
    change(
        """
        update reviews set text = repeat('word ', 100) || 'HERE' || repeat(' word', 100);
        create or replace view polarity_rules.quotable_mentions as select
            'kettle' as product, 'lid' as aspect, 'negative' as polarity, 1 as rank,
            min(review_key) as review_key, 101 as position, 201 as token_count
        from reviews
        """,
        built,
    )
    (quote,) = column("select quote from aspect_quotes", built)
    assert set(quote.split()) == {"…", "word", "HERE"}
    assert 200 < len(quote) <= 244


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--product", "kettle"], "There is no product 'kettle'. Try 'Steel Kettle'."),
        (["--product", "' or true --"], "There is no product"),
        (["--by", "country"], "no kept columns. Load them with --keep-column"),
        (["--since", "2030-01-01"], "The latest is of 2026-12"),
        (["--out", "polarity.duckdb"], "would overwrite"),
    ],
)
def test_a_wrong_option_names_its_cause(polarity, built, options, message):
    assert message in polarity("complaints", *options, fails=True).err


def changes(seed, surge):
    """Give the rises in a year of reviews whose number grows, and whose complaints do not."""
    chance = random.Random(seed)
    rows = [
        (key, f"app {key % 5}", int(365 * chance.random() ** 0.5), f"aspect {chance.randrange(60)}")
        for key in range(6000)
    ]
    rows += [(6000 + key, "app 0", 340 + key % 25, "aspect 7") for key in range(surge)]
    with duckdb.connect() as connection:
        connection.execute(
            """
            create table reviews as select
                unnest($1) as review_key, unnest($2) as product,
                date '2025-01-01' + unnest($3)::int as reviewed_at, unnest($4) as aspect
            """,
            list(map(list, zip(*rows, strict=True))),
        )
        connection.execute(
            "create view aspect_mentions as "
            "select review_key, aspect, 'negative' as polarity from reviews, range(3)"
        )
        found = connection.sql(compiled.sql("aspect_changes"))
        return found.select("product, aspect, period, period_start::text").fetchall()


@pytest.mark.parametrize("seed", range(3))
def test_a_surge_is_found_and_nothing_else(seed):
    assert changes(seed, surge=0) == []
    assert changes(seed, surge=30) == [("app 0", "aspect 7", "month", "2025-12-01")]
