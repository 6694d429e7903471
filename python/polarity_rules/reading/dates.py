"""Turns dates, as exports write them, into UTC times. No order or zone is ever guessed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, cached_property

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.reading.header import counted
from polarity_rules.reading.values import has_values, present

ORDERS = ("dmy", "mdy")
TIMESTAMP = pa.timestamp("us")
_UNREADABLE = "not readable as a date"
_EITHER_ORDER = "day and month could be either way round (--date-order dmy or mdy)"
_YEAR_LAST = re.compile(r"(?<![\d./-])(\d{1,2})[./ -] ?(\d{1,2})[./, -] ?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(
    r"(?:(?P<early>上午|午前|오전|(?P<late>下午|午後|오후)) ?)?(?<!\d)(?P<hour>\d{1,2})"
    r"(?:[:h時时](?P<minute>\d\d)分?(?::(?P<second>\d\d(?:[.,]\d+)?))?|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?(?: (?:uhr|hrs?|h)\b)? ?"
    r"(?P<zone>(?:gmt|utc)? ?(?P<sign>[-+])(?P<hours>\d{1,2}):?(?P<minutes>\d\d)?(?![\d./-])"
    r"|(?-i:[A-Z]{2,5})\b|[^\W\d]\S*/\S+|\D+$)?",
    re.IGNORECASE,
)
# Times from 1973 to 2286, counted from 1970 in each unit, do not overlap.
_EPOCH_UNITS = ((10**8, 1e6), (10**11, 1e3), (10**14, 1.0), (10**17, 1e-3))
_SPREADSHEET_DAYS = (20_000, 80_000)
# The American ones are RFC 2822's. Those with rival meanings, such as IST and AST, are left out.
_ZONES = (
    "HST-10 AKST-9 AKDT-8 PST-8 PDT-7 MST-7 MDT-6 CST-6 CDT-5 EST-5 EDT-4 BRT-3 UTC+0 UT+0 GMT+0 "
    "Z+0 WET+0 WEST+1 BST+1 CET+1 MEZ+1 WAT+1 CEST+2 MESZ+2 EET+2 SAST+2 EEST+3 MSK+3 TRT+3 EAT+3 "
    "WIB+7 ICT+7 SGT+8 HKT+8 AWST+8 JST+9 KST+9 AEST+10 AEDT+11 NZST+12 NZDT+13"
)
_ZONE_HOURS = {zone: int(hours) for zone, hours in re.findall(r"([A-Z]+)(\S+)", _ZONES)}
_ENGLISH_MONTHS = (
    "january february march april may june july august september october november december"
)
_MONTH_LANGUAGES = "de fr es pt it nl pl cs tr ru uk sv da nb id ro el hu ar"


class _UnsettledError(Exception):
    """A date that could be more than one time. The message says why."""


def has_dates(column: pa.Array, as_numbers: bool) -> bool:
    """Say whether most of a column's first cells are dates, counting bare numbers if asked."""
    if pa.types.is_timestamp(column.type) or pa.types.is_date(column.type):
        return has_values(column)
    cells = present(column).drop_null()[:20].to_pylist()
    reader = DateReader("dmy", list)
    dates = [
        cell
        for cell in cells
        if (as_numbers or (len(cell) < 70 and not re.fullmatch(r"[\d.]{0,7}|\d+\.?\d*", cell)))
        and reader.time(cell) != _UNREADABLE
    ]
    return 2 * len(dates) > len(cells)


class DateReader:
    """Reads one table's date column, chunk by chunk."""

    def __init__(self, order: str | None, whole_column: Callable[[], Iterable[pa.Array]]) -> None:
        self._given_order, self._whole_column = order, whole_column
        self._left_empty: Counter[str] = Counter()

    def read(self, column: pa.Array) -> pa.Array:
        """Give the times, with null for each that cannot be read."""
        if pa.types.is_timestamp(column.type) or pa.types.is_date(column.type):
            return column.cast(TIMESTAMP, safe=False)
        cells = present(column)
        for uniform in (_iso, _iso_with_zone, _since_epoch):
            with suppress(ValueError):
                return uniform(cells)
        distinct, counts = cells.drop_null().value_counts().flatten()
        times = list(map(self.time, distinct.to_pylist()))
        for place, time in enumerate(times):
            if isinstance(time, str):
                self._left_empty[time] += counts[place].as_py()
        read = pa.array([None if isinstance(time, str) else time for time in times], TIMESTAMP)
        return read.take(pc.index_in(cells, distinct))

    def notes(self) -> list[str]:
        """Say how many dates were left empty, and why."""
        reasons = self._left_empty.most_common(5)
        return [f"{counted(count, 'date')} left empty: {why}" for why, count in reasons]

    def time(self, cell: str) -> datetime | str:
        """Give a cell's time, or the reason that it has none."""
        try:
            time = self._parse(unicodedata.normalize("NFKC", cell[:200]).replace("−", "-"))
            return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
        except _UnsettledError as reason:
            return str(reason)
        except (ValueError, OverflowError):
            return _UNREADABLE

    @cached_property
    def _order(self) -> str | None:
        """The order given, or the only one under which all of the column's dates exist."""
        if self._given_order:
            return self._given_order
        proven: set[str] = set()
        for column in self._whole_column():
            for cell in present(column).drop_null().unique().to_pylist():
                if (match := _YEAR_LAST.search(cell)) and len(orders := _orders(match)) == 1:
                    proven |= orders.keys()
        return proven.pop() if len(proven) == 1 else None

    def _parse(self, cell: str) -> datetime:
        with suppress(ValueError):
            return datetime.fromisoformat(cell)
        if re.fullmatch(r"\d+(\.\d*)?(e\+?\d+)?", cell, re.IGNORECASE):
            return _from_number(float(cell))
        if not (clock := _CLOCK.search(cell)):
            return self._day(cell)
        day = self._day(f"{cell[: clock.start()]} {cell[clock.end() :]}")
        hour = int(clock["hour"])
        if hour <= 12 and (clock["half"] or clock["early"]):
            hour = hour % 12 + 12 * bool(clock["late"] or clock["half"] in ("p", "P"))
        seconds = timedelta(seconds=float((clock["second"] or "0").replace(",", ".")))
        minute = int(clock["minute"] or 0)
        return day.replace(hour=hour, minute=minute, tzinfo=_zone(clock)) + seconds

    def _day(self, text: str) -> datetime:
        numbers = re.findall(r"\d+", text)
        years = [number for number in numbers if len(number) == 4]
        if len(numbers) == 3 and years == numbers[:1]:
            return datetime(int(numbers[0]), int(numbers[1]), int(numbers[2]))
        if len(numbers) == 3 and (match := _YEAR_LAST.search(text)) and (orders := _orders(match)):
            order = min(orders) if len(set(orders.values())) == 1 else self._order
            if order is None:
                raise _UnsettledError(_EITHER_ORDER)
            return datetime(_year(match[3]), *orders[order])
        if len(numbers) == 2 and (years or re.search(r"\d[- ][^\W\d]{3,9}[- ]\d\d *$", text)):
            numbers.remove(year := years[0] if years else numbers[1])
            return datetime(_year(year), _month(text), int(numbers[0]))
        raise ValueError(text)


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


def _from_number(number: float) -> datetime:
    if _SPREADSHEET_DAYS[0] <= number < _SPREADSHEET_DAYS[1]:
        return datetime(1899, 12, 30) + timedelta(seconds=round(number * 86_400))
    for start, microseconds in _EPOCH_UNITS:
        if start <= number < 100 * start:
            return datetime(1970, 1, 1) + timedelta(microseconds=number * microseconds)
    raise ValueError(number)


def _orders(match: re.Match[str]) -> dict[str, tuple[int, int]]:
    """Give the month and day of a date such as 04/03/2024, under each order in which it exists."""
    first, second = int(match[1]), int(match[2])
    readings = {"dmy": (second, first), "mdy": (first, second)}
    return {order: at for order, at in readings.items() if 0 < at[0] < 13 and 0 < at[1] < 32}


def _year(digits: str) -> int:
    year = int(digits)
    return year if year > 99 else year + (2000 if year < 70 else 1900)


def _month(text: str) -> int:
    """Find the month among a date's words: the last, since a weekday may look like one."""
    for word in reversed(re.findall(r"[^\W\d]{3,}", text.casefold())):
        if month := _english_months().get(word) or _other_months().get(word):
            return month
    raise ValueError(text)


@cache
def _english_months() -> dict[str, int]:
    names = enumerate(_ENGLISH_MONTHS.split(), 1)
    return {name[:length]: month for month, name in names for length in (3, 4, 9)}


@cache
def _other_months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        name.casefold().removeprefix("de ").rstrip("."): month
        for language in reversed(_MONTH_LANGUAGES.split())
        for names in (
            get_month_names("abbreviated", locale=language),
            get_month_names(locale=language),
        )
        for month, name in names.items()
    }


def _zone(clock: re.Match[str]) -> tzinfo:
    if clock["sign"]:
        offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
        return timezone(-offset if clock["sign"] == "-" else offset)
    name = (clock["zone"] or "").strip(" ()[].,") or "UTC"
    if name.upper() in _ZONE_HOURS:
        return timezone(timedelta(hours=_ZONE_HOURS[name.upper()]))
    from zoneinfo import ZoneInfo

    with suppress(LookupError, ValueError, OSError):
        if "/" in name:
            return ZoneInfo(name)
    raise _UnsettledError(f"unknown time zone {name[:30]!r}")
