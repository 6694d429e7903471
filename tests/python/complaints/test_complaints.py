import csv
import shutil
from pathlib import Path

import pytest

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
    assert len(lines) <= 40
    assert any(line.startswith(f"  {PLANNER}, ") and "sync" in line for line in lines)
    (costliest,) = column(
        "select theme from product_themes "
        "where product = 'Rain Jacket' and kind = 'complaint' and rank = 1"
    )
    assert any(line.startswith("  Rain Jacket") and costliest in line for line in lines)


def test_complaints_come_before_requests_praise_and_rises(polarity, planted):
    lines = [
        " ".join(line.split())
        for line in polarity("complaints", "--product", "notes").out.splitlines()
    ]
    starts = [
        "Notes: 2,000 reviews, 4.46 stars",
        "complaint stars lost reviews for example",
        "too many ads 0.360 180 About ads",
        "sync fails 0.100 50 Sync fails, call xxx xxxx xxxx",
        "no login 0.040 20 [20 are one text] No login",
        "These explain 93% of the 270 unhappy reviews.",
        "request reviews for example",
        "dark mode 200 About dark",
        "Praised: easy to use (1,530)",
        "What rose",
        "no login: since 2025-07-16, still open. 20 of 40 reviews where 0.0 were expected; 20 are",
        "sync fails: 2025-04-11 to 2025-04-20, then eased. 50 of 100 reviews",
    ]
    assert [
        line[: len(start)] for line, start in zip(filter(None, lines), starts, strict=True)
    ] == starts
    assert "explain 67% " in polarity("complaints", "--product", "Notes", "--limit", 1).out


def test_the_export_is_the_mart_with_its_quotes(polarity, built):
    rows = exported(polarity)
    assert [
        (r["product"], r["theme_id"], float(r["stars_lost"]), r["quote_1"]) for r in rows
    ] == query(
        """
        select product, theme_id, stars_lost, quote from product_themes as costs
        inner join theme_quotes as quotes using (product, theme_id)
        where kind = 'complaint' and quotes.rank = 1 order by product, costs.rank
        """
    )
    assert " ".join(rows[0]).startswith(
        "product aspect rank stars_lost complaints praises mentions positive_mentions "
        "negative_mentions review_count rated_reviews charged_reviews complaint_stars "
        "baseline_stars quote_1 quote_2 quote_3 theme_id theme"
    )
    assert len(exported(polarity, "--limit", 1)) == 6


def test_since_and_until_take_in_their_own_days(polarity, planted):
    options = ("--product", "Notes", "--since", "2025-04-11", "--until", "2025-04")
    rows = exported(polarity, *options)
    assert [(row["aspect"], row["complaints"], row["review_count"]) for row in rows] == [
        ("sync", "50", "200"),
        ("ads", "18", "200"),
    ]
    out = polarity("complaints", *options).out
    assert out.startswith("Notes: 200 reviews from 2025-04-11 to 2025-04-30")
    assert "no login" not in out


def test_a_kept_column_splits_reviews_that_name_no_product(polarity, versions):
    shutil.copy(versions, "polarity.duckdb")
    out = polarity("complaints", "--by", "Version").out
    assert out.index("version 4: 86 reviews") < out.index("version 5: 76")
    assert [(r["value"], r["theme"]) for r in exported(polarity, "--by", "version")] == query(
        "select value, theme from attribute_themes where kind = 'complaint' order by value, rank"
    )
    assert query("select distinct product, review_count, rated_reviews from product_aspects") == [
        (None, 162, 145)
    ]


def test_the_tables_leave_out_a_column_of_people(polarity, planted):
    assert column("select distinct name from attribute_themes") == ["version"]
    assert {row["name"] for row in exported(polarity, "--by", "email")} == {"email"}


def test_unrated_reviews_are_counted_and_not_costed(polarity, planted):
    change("update reviews set stars = null")
    rows = exported(polarity, "--product", "Rival")
    assert [(row["complaints"], row["stars_lost"]) for row in rows] == [("200", ""), ("180", "")]
    out = polarity("complaints").out
    assert out.startswith("All products: 4,000 reviews\n  complaint     reviews  for example")
    assert "of the 670 unhappy reviews" in out


def test_a_model_with_no_themes_gives_no_all_clear(polarity, planted):
    change(
        """
        delete from themes;
        delete from theme_changes;
        insert into polarity_rules.pinned_model (kind, entry) values ('word', 'good')
        """
    )
    for command in (["complaints"], ["changes"], ["compare", "Notes", "Rival"]):
        ran = polarity(*command)
        assert "The pinned model has no themes" in ran.err
        assert "chance" not in ran.out


def test_themes_of_no_known_kind_are_listed_by_count(polarity, planted):
    change("update themes set kind = null; delete from theme_changes")
    ran = polarity("complaints")
    assert ran.out.splitlines()[2].split()[:4] == ["easy", "to", "use", "2,930"]
    assert "No theme is known to be a complaint" in ran.err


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


def test_a_long_review_is_quoted_around_its_statement(planted):
    change(
        """
        update reviews set text = repeat('word ', 150) || 'HERE' || repeat(' word', 50);
        update polarity_rules.review_themes set position = 151, length = 1, token_count = 201
        """,
        planted,
    )
    (quote,) = column("select distinct quote from theme_quotes", planted)
    assert set(quote.split()) == {"…", "word", "HERE"}
    assert 200 < len(quote) <= 244


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--product", "kettle"], "There is no product 'kettle'. Try 'Steel Kettle'."),
        (["--product", "' or true --"], "There is no product"),
        (["--by", "country"], "no kept columns. Load them with --keep-column"),
        (["--since", "2030-01-01"], "The latest is of 2026-12"),
        (["--until", "1999"], "There is no review until 1999-12-31."),
        (["--since", "2026-05", "--until", "2026-04"], "is after --until 2026-04-30"),
        (["--out", "polarity.duckdb"], "would overwrite"),
    ],
)
def test_a_wrong_option_names_its_cause(polarity, built, options, message):
    assert message in polarity("complaints", *options, fails=True).err
