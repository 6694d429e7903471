"""The command that says what the reviews complain about."""

import shutil
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.cells import cell_len

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, say, say_table
from polarity_rules.output import check_output, write_table

if TYPE_CHECKING:
    from polarity_rules.complaints.findings import Group
    from polarity_rules.complaints.selection import Row, Selection

# Together these fill a screen.
_COMPLAINTS, _GROUPS, _GROUP_COMPLAINTS, _RISES, _PRAISE = 10, 6, 3, 3, 5
_NAME_WIDTH, _NARROWEST_QUOTE = 24, 36


@polarity.command()
@click.option("--product", metavar="NAME", help="Only this product's reviews.")
@click.option("--by", metavar="ATTRIBUTE", help="Split by a column that --keep-column stored.")
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d", "%Y-%m", "%Y"]),
    metavar="YYYY-MM-DD",
    help="Only reviews from this day on.",
)
@click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    metavar="N",
    help="The most in each list.  [default: a screenful, or all with --out]",
)
@click.option("--out", type=options.PATH, help="Write a .csv, .parquet or .jsonl file.")
@options.database
def complaints(
    product: str | None,
    by: str | None,
    since: datetime | None,
    limit: int | None,
    out: Path | None,
    database: Path,
) -> None:
    """Print or export the costliest complaints, with quotes.

    Stars lost are the points by which a complaint lowers the average rating. A review with several
    complaints is shared among them.
    """
    from polarity_rules.complaints.findings import TABLES
    from polarity_rules.complaints.selection import Selection
    from polarity_rules.complaints.table import complaint_table
    from polarity_rules.database.connection import open_for_work
    from polarity_rules.database.results import check

    if out:
        check_output(out, [database])
    with open_for_work(database) as (connection, _):
        notes = check(connection, database, *TABLES)
        selection = Selection(connection, product, since.date() if since else None)
        attribute = None if by is None else selection.attribute(by)
        if out:
            rows = write_table(complaint_table(selection, attribute, limit).to_arrow_reader(), out)
            say(f"Wrote {counted(rows, 'complaint')} to {out}.")
        else:
            _Screen(selection).show(attribute, limit)
    note(notes)


class _Screen:
    def __init__(self, selection: "Selection") -> None:
        from polarity_rules.complaints.excerpts import Quoter

        self._selection = selection
        self._quoter = Quoter(selection.connection)

    def show(self, attribute: str | None, limit: int | None) -> None:
        from polarity_rules.complaints.findings import groups, rises

        selection = self._selection
        found = groups(
            selection,
            attribute=attribute,
            values=_GROUPS,
            complaints=limit or (_GROUP_COMPLAINTS if attribute else _COMPLAINTS),
            praise=0 if attribute else _PRAISE,
            quotes=_GROUP_COMPLAINTS,
        )
        if not found:
            say(f"No review has a value of {attribute}." if attribute else "There are no reviews.")
        for number, group in enumerate(found):
            if number:
                say()
            self._group(group, attribute)
        self._rises(rises(selection, attribute=attribute, limit=_RISES, quotes=0))
        if attribute:
            (whole,) = selection.rows(
                "select count(distinct value) as values from review_attributes "
                "semi join chosen_keys using (review_key) where name = $name",
                name=attribute,
            )
            if whole["values"] > len(found):
                note([f"These are the commonest of {whole['values']:,} values. --out writes all."])
        elif selection.product is None:
            self._products(groups(selection, products=_GROUPS, complaints=_GROUP_COMPLAINTS))

    def _group(self, group: "Group", attribute: str | None) -> None:
        selection, stars = self._selection, group.average_stars
        subject = [selection.product, f"{attribute} {group.value}" if attribute else None]
        say(
            f"{', '.join(filter(None, subject)) or 'All products'}: "
            + counted(group.review_count, "review")
            + (f" since {selection.since}" if selection.since else "")
            + ("" if stars is None else f", {stars:.2f} stars")
        )
        if not group.complaints:
            say("  No complaint about any aspect was found.")
        else:
            rows = [
                [_clipped(row["aspect"]), _stars(row["stars_lost"]), row["complaints"]]
                for row in group.complaints
            ]
            header = ["complaint", "stars lost", "reviews", "for example"]
            width = _quote_width(header, rows)
            shown: set[str] = set()
            for cells, row in zip(rows, group.complaints, strict=True):
                quotes = self._quoter.lead(row, 1, width, shown)
                typed = "".join(text for quote in quotes for text, _ in quote["excerpt"])
                cells.append(" ".join(typed.split()))
            say_table(header, rows)
        if group.praise:
            praised = (f"{row['aspect']} ({row['praises']:,})" for row in group.praise)
            say(f"  Praised: {', '.join(praised)}")

    def _rises(self, rows: list["Row"]) -> None:
        from polarity_rules.complaints.findings import period_name

        if rows:
            say()
            say("What rose")
        for row in rows:
            value = None if row["name"] is None else f"{row['name']} {row['value']}"
            subject = (None if self._selection.product else row["product"], value)
            say(
                f"  {', '.join(map(_clipped, filter(None, (*subject, row['aspect']))))}: "
                f"{row['complaints']:,} of {counted(row['review_count'], 'review')} in "
                f"{period_name(row)}, against {row['expected_complaints']:,.1f} at the earlier rate"
            )

    def _products(self, products: list["Group"]) -> None:
        if len(products) > 1:
            say()
            say("The most reviewed products (--product shows one)")
            say_table(
                ["product", "reviews", "stars", "costliest complaints"],
                [
                    (
                        _clipped(group.product or ""),
                        group.review_count,
                        group.average_stars,
                        ", ".join(row["aspect"] for row in group.complaints),
                    )
                    for group in products
                ],
            )


def _stars(lost: float | None) -> str | None:
    return None if lost is None else f"{lost:10.3f}"


def _clipped(name: str) -> str:
    return name if len(name) <= _NAME_WIDTH else f"{name[: _NAME_WIDTH - 1]}…"


def _quote_width(header: Sequence[str], rows: Sequence[Sequence[object]]) -> int:
    """Give what is left of a line, after the other columns and two ellipses."""
    names = max(cell_len(str(row[0])) for row in (header, *rows))
    taken = names + cell_len("  ".join(["", "", *header[1:-1], "…  …"]))
    return max(_NARROWEST_QUOTE, shutil.get_terminal_size((110, 24)).columns - taken)
