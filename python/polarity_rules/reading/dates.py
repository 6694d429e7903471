"""Turns dates, as exports write them, into UTC times. No order or zone is ever guessed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, cached_property, lru_cache
from typing import Literal
from zoneinfo import ZoneInfo

import pyarrow as pa
import pyarrow.compute as pc
from dateutil import parser

from polarity_rules.output import counted
from polarity_rules.reading.values import present

ORDERS = ("dmy", "mdy")
TIMESTAMP = pa.timestamp("us")
UNREADABLE = "not readable as a date"
_EITHER_ORDER = "day and month could be either way round (--date-order dmy or mdy)"
# dateutil is slow, reverses GMT+9 and passes over unknown zones, so it is given only the day.
_CLOCK = re.compile(
    r"(?:(?P<early>上午|午前|오전|(?P<late>下午|午後|오후)) ?)?(?<!\d)(?P<hour>\d{1,2})"
    r"(?:[:h時时](?P<minute>\d\d)分?(?::(?P<second>\d\d(?:[.,]\d+)?))?|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?)?(?: (?:uhr|hrs?|h)\b)? ?"
    r"(?P<zone>(?:gmt|utc)? ?[-+]\d{1,2}:?(?:\d\d)?(?![\d./-])"
    r"|(?-i:[A-Z]{2,5})\b|[^\W\d]\S*/\S+|\D+$)?",
    re.IGNORECASE,
)
_AFTERWORD = re.compile(r"(?<=\d{2}) ?[|·•] ?[^\W\d].*", re.DOTALL)
# Spreadsheets count days, and Unix seconds to nanoseconds. In living memory, none overlap.
# Each has its range, its count on 1 January 1970, its length and its precision in microseconds.
_UNITS = (
    (2e4, 8e4, 25_569, 86_400e6, 1e6),
    *((1e8 * 1000**n, 1e10 * 1000**n, 0, 1e6 / 1000**n, 1.0) for n in range(4)),
)
# The American ones are RFC 2822's. Those with rival meanings, such as IST and AST, are left out.
_ZONES = (
    "HST-10 AKST-9 AKDT-8 PST-8 PDT-7 MST-7 MDT-6 CST-6 CDT-5 EST-5 EDT-4 BRT-3 UTC+0 UT+0 GMT+0 "
    "Z+0 WET+0 WEST+1 BST+1 CET+1 MEZ+1 WAT+1 CEST+2 MESZ+2 EET+2 SAST+2 EEST+3 MSK+3 TRT+3 EAT+3 "
    "WIB+7 ICT+7 SGT+8 HKT+8 AWST+8 JST+9 KST+9 AEST+10 AEDT+11 NZST+12 NZDT+13"
)
_OFFSETS = dict(re.findall(r"([A-Z]+)(\S+)", _ZONES))
_MONTH_LANGUAGES = "de fr es pt it nl pl cs tr ru uk sv da nb id ro el hu ar"
_ENGLISH = parser.parserinfo()


class DateReader:
    """Reads one table's date column, chunk by chunk."""

    def __init__(self, order: str | None, whole_column: Callable[[], Iterable[pa.Array]]) -> None:
        self._given_order, self._whole_column = order, whole_column
        self._left_empty: Counter[str] = Counter()

    def read(self, column: pa.Array) -> pa.Array:
        """Give the times, with null for each that cannot be read or that stands for none."""
        times = self._times(column)
        years, days = pc.year(times), pc.divide(times.cast(pa.int64()), 86_400_000_000)
        is_real = pc.and_(pc.greater(years, 1900), pc.less(years, 2300))
        return pc.if_else(pc.and_(is_real, pc.not_equal(days, 0)), times, None)

    def notes(self) -> list[str]:
        """Say how many dates were left empty, and why."""
        reasons = self._left_empty.most_common(5)
        return [f"{counted(count, 'date')} left empty: {why}" for why, count in reasons]

    def time(self, cell: str) -> datetime | str:
        """Give a cell's time, or the reason that it has none."""
        try:
            time = self._parse(cell)
            if isinstance(time, str) or not time.tzinfo:
                return time
            return time.astimezone(UTC).replace(tzinfo=None)
        except (ValueError, OverflowError):
            return UNREADABLE

    def _times(self, column: pa.Array) -> pa.Array:
        if pa.types.is_timestamp(column.type) or pa.types.is_date(column.type):
            return column.cast(TIMESTAMP, safe=False)
        cells = present(column)
        for kind in (TIMESTAMP, pa.timestamp("us", "UTC"), pa.float64()):
            with suppress(ValueError):
                cells[:9].cast(kind)  # Arrow would try every cell before it failed.
                typed = cells.cast(kind)
                return _counted(typed) if kind == pa.float64() else typed.cast(TIMESTAMP)
        distinct, counts = cells.drop_null().value_counts().flatten()
        times = list(map(self.time, distinct.to_pylist()))
        for place, time in enumerate(times):
            if isinstance(time, str):
                self._left_empty[time] += counts[place].as_py()
        read = pa.array([None if isinstance(time, str) else time for time in times], TIMESTAMP)
        return read.take(pc.index_in(cells, distinct))

    @cached_property
    def _order(self) -> str | None:
        """The order given, or the only one under which all of the column's dates exist."""
        if self._given_order:
            return self._given_order
        proven: set[str] = set()
        for column in self._whole_column():
            found = pc.extract_regex(present(column), r"(?P<day>(?:\d+[^\d:]{1,2}){2}\d+)")
            for day in pc.struct_field(found, "day").drop_null().unique().to_pylist():
                if len(readings := _days(day)) == 1:
                    proven |= readings.keys()
        return proven.pop() if len(proven) == 1 else None

    def _parse(self, cell: str) -> datetime | str:
        cell = _AFTERWORD.sub("", unicodedata.normalize("NFKC", cell[:200]).replace("−", "-"))
        with suppress(ValueError):
            return datetime.fromisoformat(cell)
        if re.fullmatch(r"\d+(\.\d*)?([eE]\+?\d+)?", cell):
            return _counted(pa.array([float(cell)]))[0].as_py() or UNREADABLE
        clock = _CLOCK.search(cell)
        if not (days := _days(f"{cell[: clock.start()]} {cell[clock.end() :]}" if clock else cell)):
            return UNREADABLE
        order = min(days) if len(set(days.values())) == 1 else self._order
        if not (order and clock):
            return days[order] if order else _EITHER_ORDER
        if not (zone := _zone(name := (clock["zone"] or "").strip(" ()[].,"))):
            return f"unknown time zone {name[:30]!r}"
        hour, second = int(clock["hour"]), float((clock["second"] or "0").replace(",", "."))
        if hour <= 12 and (clock["half"] or clock["early"]):
            hour = hour % 12 + 12 * bool(clock["late"] or clock["half"] in ("p", "P"))
        time = days[order].replace(hour=hour, minute=int(clock["minute"] or 0), tzinfo=zone)
        return time + timedelta(seconds=second)


def _counted(numbers: pa.Array) -> pa.Array:
    least, most = pc.min_max(numbers).as_py().values()
    for low, high, epoch, length, precision in _UNITS:
        if low <= least and most < high:
            steps = pc.round(pc.multiply(pc.subtract(numbers, epoch), length / precision))
            return pc.multiply(steps, precision).cast(pa.int64()).cast(TIMESTAMP)
    raise ValueError("not counted in one unit")


@lru_cache(maxsize=16_384)
def _days(text: str) -> dict[str, datetime]:
    """Give a day under each order of day and month in which it exists."""
    numbers, days = re.findall(r"\d+", text), {}
    lengths = "".join(str(min(len(number), 9)) for number in numbers)
    if re.fullmatch("[12]?4[12]?", lengths) or re.search(r"\d[-/ ][^\W\d]{3,9}[-/ ]\d\d *$", text):
        # The last word that can be, since a weekday may look like a month.
        words = reversed(re.findall(r"[^\W\d]{3,}", text.casefold()))
        months = (_ENGLISH.month(word) or _other_months().get(word) for word in words)
        if len(numbers) == 2 and (month := next(filter(None, months), None)):
            day, year = numbers[::-1] if lengths[0] == "4" else numbers
            with suppress(ValueError):
                days = dict.fromkeys(
                    ORDERS, parser.parse(f"{day}-{_ENGLISH.MONTHS[month - 1][0]}-{year}")
                )
    elif re.fullmatch("4[12]{2}|[12]{2}[24]", lengths):
        for order in ORDERS:
            with suppress(ValueError):
                is_iso, is_first = lengths[0] == "4", order == "dmy"
                time = parser.parse("/".join(numbers), dayfirst=is_first and not is_iso)
                if time.month == int(numbers[is_first or is_iso]):  # dateutil swaps them silently.
                    days[order] = time
    return days


@cache
def _other_months() -> dict[str, int]:
    from babel.dates import get_month_names

    widths: list[Literal["abbreviated", "wide"]] = ["abbreviated", "wide"]
    return {
        name.casefold().removeprefix("de ").rstrip("."): month
        for language in reversed(_MONTH_LANGUAGES.split())
        for width in widths
        for month, name in get_month_names(width, locale=language).items()
    }


@lru_cache(maxsize=256)
def _zone(name: str) -> tzinfo | None:
    offset = _OFFSETS.get(name.upper() or "UTC", name)
    if found := re.fullmatch(r"(?i)(?:gmt|utc)? ?([-+])(\d\d?):?(\d\d)?", offset):
        return timezone(
            int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        )
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(name) if "/" in name else None
    return None
