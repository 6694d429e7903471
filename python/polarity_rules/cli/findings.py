"""What the commands that print findings share: their options, and tables that end in a quote."""

import calendar
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.cells import cell_len, set_cell_size

from polarity_rules.cli import options
from polarity_rules.cli.terminal import say_table
from polarity_rules.output import counted

if TYPE_CHECKING:
    from polarity_rules.complaints.excerpts import Quoter
    from polarity_rules.complaints.selection import Row, Selection

QUOTE_SIZE = 200
"""For a file or a message."""
_NAME_WIDTH, _NARROWEST_QUOTE = 36, 36


def first_day(typed: str) -> date:
    """Read a day, or give the first of a month or a year."""
    day: date = click.DateTime(["%Y-%m-%d", "%Y-%m", "%Y"]).convert(typed, None, None).date()
    return day


def last_day(typed: str) -> date:
    """Read a day, or give the last of a month or a year."""
    day = first_day(typed)
    if typed.count("-") == 2:
        return day
    month = day.month if "-" in typed else 12
    return date(day.year, month, calendar.monthrange(day.year, month)[1])


product = click.option("--product", metavar="NAME", help="Only this product's reviews.")
period = options.combined(
    click.option(
        "--since",
        type=first_day,
        metavar="DAY",
        help="Only reviews from this day on, as YYYY-MM-DD.",
    ),
    click.option(
        "--until", type=last_day, metavar="DAY", help="Only reviews up to and on this day."
    ),
)
limit = click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    metavar="N",
    help="The most in each list.  [default: a screenful, or all in a file]",
)


@contextmanager
def selected(
    database: Path,
    product: str | None,
    by: str | None,
    since: date | None = None,
    until: date | None = None,
) -> Iterator[tuple["Selection", str | None, list[str]]]:
    """Give the chosen reviews of a built database, the kept column that `by` names, and notes."""
    from polarity_rules.complaints.findings import TABLES
    from polarity_rules.complaints.selection import Selection
    from polarity_rules.database.connection import open_for_work
    from polarity_rules.database.results import check

    with open_for_work(database) as (connection, _):
        notes = check(connection, database, *TABLES)
        selection = Selection(connection, product, since, until)
        yield selection, None if by is None else selection.attribute(by), notes


def clipped(name: str) -> str:
    """Shorten a name that would crowd a table."""
    return name if cell_len(name) <= _NAME_WIDTH else f"{set_cell_size(name, _NAME_WIDTH - 1)}…"


def say_quoted(
    header: Sequence[str],
    cells: Sequence[Sequence[object]],
    rows: Sequence["Row"],
    quoter: "Quoter",
) -> None:
    """Print a table, and fill what is left of each line with a quote from its row."""
    from polarity_rules.complaints.wording import copies_note

    columns = zip(header, *cells, strict=True)
    taken = sum(max(cell_len(str(cell)) for cell in column) + 2 for column in columns)
    room = max(
        _NARROWEST_QUOTE, shutil.get_terminal_size((120, 24)).columns - taken - len("  …  …")
    )
    lines = []
    for line, row in zip(cells, rows, strict=True):
        remark = f"[{copies}] " if (copies := copies_note(row)) else ""
        lines.append([*line, remark + quoter.line(row, room - len(remark))])
    say_table([*header, "for example"], lines)


def heading(name: str, review_count: int, stars: float | None, period: str = "") -> str:
    """Give the line that opens a group of reviews."""
    reviews = f"{counted(review_count, 'review')} {period}".rstrip()
    return f"{name}: {reviews}" + ("" if stars is None else f", {stars:.2f} stars")
