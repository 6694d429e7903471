"""Turns dates, as exports write them, into UTC times. Day and month are never guessed."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.reading.header import counted
from polarity_rules.reading.values import each_distinct, present

ORDERS = ("dmy", "mdy")
TIMESTAMP = pa.timestamp("us")
_YEAR_LAST = re.compile(r"(\d{1,2})[./ -] ?(\d{1,2})[./, -] ?(\d{4}|\d\d)(?![\d:])(.*)")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)|^\d{1,2}-[^\W\d]+-\d\d$")
# Times from 1973 to 2286, counted from 1970 in each unit, do not overlap.
_EPOCH_UNITS = ((10**8, 1e6), (10**11, 1e3), (10**14, 1.0), (10**17, 1e-3))
_SPREADSHEET_DAYS = (20_000, 80_000)
_ZONE_HOURS = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8}
_ZONE_HOURS |= {"PDT": -7, "CET": 1, "CEST": 2}


class DateReader:
    """Reads one table's date column, chunk by chunk."""

    def __init__(self, order: str | None, whole_column: Callable[[], Iterable[pa.Array]]) -> None:
        self._given_order, self._whole_column = order, whole_column
        self._ambiguous = self._unreadable = 0

    def read(self, column: pa.Array) -> pa.Array:
        """Give the times, with null for each that cannot be read."""
        if pa.types.is_timestamp(column.type) or pa.types.is_date(column.type):
            return column.cast(TIMESTAMP, safe=False)
        cells = present(column)
        for uniform in (_iso, _iso_with_zone, _since_epoch):
            with suppress(ValueError):
                return uniform(cells)
        times = each_distinct(cells, self._time, TIMESTAMP)
        for cell in cells.filter(times.is_null()).drop_null().to_pylist():
            if _orders(cell) == set(ORDERS):
                self._ambiguous += 1
            else:
                self._unreadable += 1
        return times

    def notes(self) -> list[str]:
        """Say how many dates were left empty, and why."""
        reasons = (
            (self._ambiguous, "day and month could be either way round (--date-order dmy or mdy)"),
            (self._unreadable, "not readable as a date"),
        )
        return [f"{counted(count, 'date')} left empty: {why}" for count, why in reasons if count]

    @cached_property
    def _order(self) -> str | None:
        """The order given, or the only one under which all of the column's dates exist."""
        if self._given_order:
            return self._given_order
        proven: set[str] = set()
        for column in self._whole_column():
            for cell in present(column).drop_null().unique().to_pylist():
                if len(orders := _orders(cell)) == 1:
                    proven |= orders
        return proven.pop() if len(proven) == 1 else None

    def _time(self, cell: str) -> datetime | None:
        try:
            time = self._parse(cell) if len(cell) < 100 else None
            return time.astimezone(UTC).replace(tzinfo=None) if time and time.tzinfo else time
        except (ValueError, OverflowError):
            return None

    def _parse(self, cell: str) -> datetime | None:
        if match := _YEAR_LAST.match(cell):
            orders = _orders(cell)
            order = min(orders) if len(orders) == 1 else None
            if order is None and int(match[1]) != int(match[2]) and not (order := self._order):
                return None
            return _in_words(f"{match[1]}/{match[2]}/{match[3]} {match[4]}", order == "dmy")
        with suppress(ValueError):
            return datetime.fromisoformat(cell)
        if re.fullmatch(r"[\d.]+(e\+?\d+)?", cell, re.I):
            return _from_number(float(cell))
        return _in_words(cell) if _YEAR.search(cell) else None


def _iso(cells: pa.Array) -> pa.Array:
    return cells.cast(TIMESTAMP)


def _iso_with_zone(cells: pa.Array) -> pa.Array:
    return cells.cast(pa.timestamp("us", "UTC")).cast(TIMESTAMP)


def _since_epoch(cells: pa.Array) -> pa.Array:
    numbers = cells.cast(pa.float64())
    extremes = pc.min_max(numbers).as_py()
    for start, microseconds in _EPOCH_UNITS:
        if start <= extremes["min"] and extremes["max"] < 100 * start:
            return pc.round(pc.multiply(numbers, microseconds)).cast(pa.int64()).cast(TIMESTAMP)
    raise ValueError("not counted from 1970 in one unit")


def _from_number(number: float) -> datetime | None:
    if _SPREADSHEET_DAYS[0] <= number < _SPREADSHEET_DAYS[1]:
        return datetime(1899, 12, 30) + timedelta(seconds=round(number * 86_400))
    for start, microseconds in _EPOCH_UNITS:
        if start <= number < 100 * start:
            return datetime(1970, 1, 1) + timedelta(microseconds=number * microseconds)
    return None


def _orders(cell: str) -> set[str]:
    """Give the orders under which a date such as 04/03/2024 exists."""
    if not (match := _YEAR_LAST.match(cell)):
        return set()
    first, second = int(match[1]), int(match[2])
    readings = {"dmy": (first, second), "mdy": (second, first)}
    return {order for order, (day, month) in readings.items() if 0 < day < 32 and 0 < month < 13}


def _in_words(cell: str, day_first: bool = False) -> datetime | None:
    from dateutil import parser

    if re.search(r"(?<![\d./-])\d{1,2}[./-]\d{1,2}[./-]\d{4}", cell[1:]) and not cell[0].isdigit():
        return None  # Numbers after a word, whose order the parser would guess.
    # The parser fills a missing part from its default, so two defaults show an incomplete date.
    first, second = (
        parser.parse(cell, default=default, dayfirst=day_first, fuzzy=True, tzinfos=_offset)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    return first if first == second else None


def _offset(zone: str | None, seconds: int | None) -> int:
    return seconds if seconds is not None else 3600 * _ZONE_HOURS.get(zone or "", 0)
