"""The SQL of theme_changes, on made-up years of reviews."""

import random
from datetime import date, timedelta

import duckdb
import pyarrow as pa
import pytest

from polarity_rules.project import compiled

FIRST_DAY = date(2025, 1, 1)


def year(seed, share=lambda day: 0, volume=lambda day: 20, days=365):
    """Give days and themes. Each of 20 themes has 2% of the reviews, and theme 0 `share` more."""
    chance = random.Random(seed)
    return [
        (day, 0 if chance.random() < share(day) else chance.randrange(50))
        for day in range(days)
        for _ in range(volume(day))
    ]


def rises(rows, echo=False):
    """Give each rise's theme, status, first and last day, and id. Theme 99 can `echo` theme 0."""
    with duckdb.connect() as connection:
        connection.register(
            "reviews",
            pa.Table.from_pylist(
                [
                    {
                        "review_key": key,
                        "product": "app",
                        "reviewed_at": FIRST_DAY + timedelta(day),
                        "theme": theme,
                    }
                    for key, (day, theme) in enumerate(rows)
                ]
            ),
        )
        connection.execute(
            f"""
            create table review_themes as select
                review_key, review_key as text_key, theme::text as theme_id, false as is_pleased
            from reviews where theme < 20;
            insert into review_themes select * replace ('99' as theme_id) from review_themes
            where {echo} and theme_id = '0' and review_key % 3 > 0;
            create table themes as
            select distinct theme_id, theme_id as theme, 'complaint' as kind from review_themes;
            create table review_authors (review_key bigint, author_key bigint)
            """
        )
        return connection.execute(
            "select theme, status, started_on - $first, ended_on - $first, change_id "
            f"from ({compiled.sql('theme_changes')}) order by started_on",
            {"first": FIRST_DAY},
        ).fetchall()


def near(day):
    return pytest.approx(day, abs=4)


@pytest.mark.parametrize("seed", range(3))
def test_more_reviews_are_no_rise(seed):
    assert rises(year(seed, volume=lambda day: 200 if 200 < day < 210 else 5 + day // 10)) == []


def test_fewer_happy_reviews_are_no_rise():
    rows = [(day, theme) for day, theme in year(0, volume=lambda _: 60) if day < 250 or theme < 10]
    assert rises(rows) == []


def test_three_reviews_of_nine_in_an_unfinished_month_are_no_rise():
    rows = [row for row in year(0) if row[0] < 334 and row[1] != 0]
    assert rises(rows + [(334, 0)] * 3 + [(334, 30)] * 6) == []


@pytest.mark.parametrize("seed", range(3))
def test_two_outages_are_two_rows(seed):
    found = rises(year(seed, lambda day: 0.4 * (200 <= day < 210 or 250 <= day < 260)))
    assert [row[:4] for row in found] == [
        ("0", "eased", near(200), near(209)),
        ("0", "eased", near(250), near(259)),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_lasting_step_is_one_open_row_whose_id_lasts(seed):
    rows = year(seed, lambda day: 0.25 * (day >= 100))
    (found,) = rises(rows)
    assert found[:4] == ("0", "open", near(100), None)
    assert rises([row for row in rows if row[0] < 110]) == [found]


def test_an_outage_on_top_of_a_rise_is_a_row_of_its_own():
    found = rises(year(0, lambda day: 0.8 if 300 <= day < 307 else 0.15 * (day >= 200)))
    assert [row[1:3] for row in found] == [("worsened", near(200)), ("eased", near(300))]


def test_an_old_outage_does_not_hide_a_new_one():
    found = rises(year(0, lambda day: 0.9 if day < 100 else 0.2 * (day >= 340)))
    assert [row[1:3] for row in found if row[0] == "0"] == [("open", near(340))]


def test_an_incident_that_is_told_in_two_ways_is_one_row():
    rows = year(0, lambda day: 0.4 * (200 <= day < 210))
    assert [row[0] for row in rises(rows, echo=True)] == ["0"]


def test_two_incidents_of_one_week_are_two_rows():
    rows = year(0, lambda day: 0.4 * (200 <= day < 210)) + [(day, 1) for day in range(200, 210)] * 8
    assert sorted(row[0] for row in rises(rows)) == ["0", "1"]


def test_a_rise_that_lasts_a_year_has_settled():
    found = rises(year(0, lambda day: 0.25 * (day >= 100), days=500))
    assert [row[1:4] for row in found] == [("settled", near(100), near(464))]


@pytest.mark.parametrize(("daily", "step"), [(2, 4), (1, 4), (1, 2)])
def test_a_stray_complaint_does_not_pull_a_quiet_products_rise_back(daily, step):
    quiet = [(day, 0 if day in (120, 240, 360, 560) else 30) for day in range(0, 600, 4)]
    risen = daily * [(day, 0) for day in range(600, 660, step)]
    assert [row[2] for row in rises(quiet + risen)] == [600]
