from datetime import datetime

import pytest

DAY = datetime(2024, 3, 14)


def dated(*cells):
    return "stars;text;date\n" + "".join(f"5;words;{cell}\n" for cell in cells)


@pytest.mark.parametrize(
    "cell",
    [
        *("2024-03-14", "2024/03/14", "20240314", "14.03.2024", "3/14/24", "03 14, 2024", "45365"),
        *("March 14, 2024", "14-Mar-24", "Reviewed in Canada on March 14, 2024", "1710374400"),
        *("1710374400000", "2024-03-13T16:00:00-08:00", "2024-03-14 00:00:00 UTC"),
        *("3/14/2024 12:00 AM", "Thu, 14 Mar 2024 01:00:00 +0100", "2024-03-13 20:00:00 EDT"),
    ],
)
def test_ways_to_write_a_date(load, cell):
    assert load(dated(cell))["reviewed_at"] == [DAY]
    assert load(dated(cell, "soon"))["reviewed_at"] == [DAY, None]


@pytest.mark.parametrize(
    "cell", ["3 months ago", "March 2024", "2024", "31/02/2024", "on 4/3/2024"]
)
def test_an_unreadable_date_does_not_cost_the_review(load, cell):
    loaded = load(dated(cell))
    assert (loaded.reviews, loaded["reviewed_at"]) == ([(5, "words")], [None])
    assert "1 date left empty: not readable" in loaded.notes


def test_day_and_month_are_not_guessed(load):
    loaded = load(dated("04/03/2024", "04/03/2024", "05/05/2024"))
    assert loaded["reviewed_at"] == [None, None, datetime(2024, 5, 5)]
    assert "2 dates left empty" in loaded.notes
    assert "--date-order" in loaded.notes
    assert load(dated("04/03/2024", "13/03/2024", "03/13/2024"))["reviewed_at"][0] is None


def test_the_order_is_given_or_proved_by_any_row(load, monkeypatch):
    monkeypatch.setattr("polarity_rules.reading.limits.BATCH_ROWS", 1)
    assert load(dated("04/03/2024"), date_order="mdy")["reviewed_at"] == [datetime(2024, 4, 3)]
    assert load(dated("04/03/2024", "14/03/2024"))["reviewed_at"] == [datetime(2024, 3, 4), DAY]
