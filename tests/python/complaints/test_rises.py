"""The SQL of theme_changes, on made-up years of reviews."""

import random
from datetime import date, timedelta

import duckdb
import pyarrow as pa
import pytest

from polarity_rules.project import compiled

FIRST_DAY = date(2025, 1, 1)


def year(seed, share=lambda day: 0, volume=lambda day: 20):
    """Give days and themes. Each of 20 themes has 2% of the reviews, and theme 0 `share` more."""
    chance = random.Random(seed)
    return [
        (day, 0 if chance.random() < share(day) else chance.randrange(50))
        for day in range(365)
        for _ in range(volume(day))
    ]


def rises(rows):
    """Give each rise's theme, status, first and last day, and id."""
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
            """
            create table review_themes as select
                review_key, review_key as text_key, theme::text as theme_id, false as is_pleased
            from reviews where theme < 20;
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
