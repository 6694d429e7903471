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
        *("2024-03-14 09:00 JST", "2024-03-14 02:00:00 UTC+2", "2024/03/13 7:00:00 PM GMT-5"),
        *("Thu Mar 14 2024 05:30:00 GMT+0530 (India Standard Time)", "14th Mar 2024, 12am"),
        *("Thu Mar 14 00:00:00 +0000 2024", "2024-03-14 01:00 Europe/Berlin", "00:00 14/03/2024"),
        *("14. März 2024, 00:00 Uhr", "Commenté en France le 14 mars 2024", "14 de marzo de 2024"),
        *("2024-03-14 00:00 | Size: 42", "14/Mar/24 12:00 AM", "14/03/2024 12:00:00 a. m."),
        *("14 marca 2024", "14 Mart 2024", "14 марта 2024 г.", "2024年3月14日 午前12:00"),
    ],
)
def test_ways_to_write_a_date(load, cell):
    assert load(dated(cell))["reviewed_at"] == [DAY]
    assert load(dated(cell, "soon"))["reviewed_at"] == [DAY, None]


@pytest.mark.parametrize(
    "cell", ["3 months ago", "March 2024", "2024", "31/02/2024", "1 hour 20 minutes ago"]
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


@pytest.mark.parametrize("zone", ["IST", "XYZ", "Eastern Time", "Mars/Olympus"])
def test_an_unknown_zone_is_not_guessed(load, zone):
    loaded = load(dated(f"2024-03-14 09:00:00 {zone}"))
    assert loaded["reviewed_at"] == [None]
    assert f"1 date left empty: unknown time zone '{zone}'" in loaded.notes


@pytest.mark.parametrize(
    ("header", "cells", "found"),
    [
        ("Reply sent;Wann", "2024-05-01;14.03.2024", DAY),
        ("date;publishedAtDate", "a month ago;2024-03-14", DAY),
        ("edited;written", "2024-05-01;2024-03-14", DAY),
        ("scraped;version;votes;data", "2024-05-01;1.2.24;1710374400;x", None),
    ],
)
def test_a_date_column_is_told_by_its_values(load, header, cells, found):
    assert load(f"stars;text;{header}\n5;words;{cells}\n")["reviewed_at"] == [found]


@pytest.mark.parametrize("none", ["1970-01-01", "1970-01-01T00:00:00Z", "0001-01-01", "30.12.1899"])
def test_a_placeholder_is_no_date(load, none):
    assert load(dated(none, "2024-03-14"))["reviewed_at"] == [None, DAY]


def test_the_time_of_an_edit(load):
    loaded = load("stars,text,updated_at,created_at\n5,a,14/03/2024,01/03/2024\n")
    assert (loaded["reviewed_at"], loaded["revised_at"]) == ([datetime(2024, 3, 1)], [DAY])
