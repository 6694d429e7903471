"""The command that sets one product, or one version, against another."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from polarity_rules.cli import findings, options
from polarity_rules.cli.findings import QUOTE_SIZE, clipped, heading, say_quoted
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, say, say_json
from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, counted, write_table

if TYPE_CHECKING:
    from polarity_rules.complaints.comparison import Comparison
    from polarity_rules.complaints.excerpts import Quoter
    from polarity_rules.complaints.selection import Row

_SCREENFUL = 10
_KINDS = ("complaint", "request", "question", "praise", None)


@polarity.command()
@click.argument("a")
@click.argument("b")
@click.option("--by", metavar="ATTRIBUTE", help="A and B are values of this kept column.")
@findings.product
@findings.period
@findings.limit
@options.as_json
@click.option("--out", type=options.PATH, help="Write a .csv, .parquet or .jsonl file.")
@options.database
def compare(
    a: str,
    b: str,
    by: str | None,
    product: str | None,
    since: date | None,
    until: date | None,
    limit: int | None,
    as_json: bool,
    out: Path | None,
    database: Path,
) -> None:
    """Show where products A and B, or two versions, really differ.

    Each theme is given as a share of each side's reviews. Differences that could be chance, or that
    are slight, are left out.
    """
    from polarity_rules.complaints import comparison
    from polarity_rules.complaints.excerpts import Quoter
    from polarity_rules.complaints.findings import caveats
    from polarity_rules.complaints.table import difference_table, json_rows

    if product is not None and by is None:
        raise PolarityError("--product needs --by. Without it, A and B are the products.")
    if as_json and out:
        raise PolarityError("Give only one of --json and --out.")
    if out:
        check_output(out, [database])
    with findings.selected(database, product, by, since, until) as (selection, attribute, notes):
        found = comparison.compare(selection, a, b, attribute)
        unsought, quoter = caveats(selection, rises=False), Quoter(selection.connection)
    if out or as_json:
        del found.differences[limit or len(found.differences) :]
        for row in found.differences:
            row["quote"] = quoter.line(row, QUOTE_SIZE)
        if out:
            rows = write_table(difference_table(found), out)
            say(f"Wrote {counted(rows, 'difference')} to {out}.")
        else:
            say_json(json_rows(difference_table(found)))
    else:
        for side in (found.a, found.b):
            name = _name(side.name, attribute, found.products)
            say(heading(name, side.review_count, side.average_stars, selection.period()))
        if not found.differences and not unsought:
            say("No theme differs by more than chance could explain, with this many reviews.")
        notes += _show(found, attribute, limit or _SCREENFUL, quoter)
    note(notes + unsought)


def _name(name: str, attribute: str | None, products: list[str]) -> str:
    if attribute is None:
        return name
    within = [counted(len(products), "product")] if len(products) > 1 else products
    return ", ".join([*within, f"{attribute} {name}"])


def _show(found: "Comparison", attribute: str | None, limit: int, quoter: "Quoter") -> list[str]:
    """Print each side's list, and give a note on what did not fit."""
    left_out = 0
    for segment, side in enumerate((found.a, found.b), 1):
        rows = [row for row in found.differences if row["segment"] == segment]
        left_out += len(rows[limit:])
        rows = sorted(rows[:limit], key=lambda row: _KINDS.index(row["kind"]))
        if rows:
            say()
            say(f"More in {_name(side.name, attribute, [])}")
            header = ["theme", "kind", clipped(found.a.name), clipped(found.b.name)]
            say_quoted(header, list(map(_cells, rows)), rows, quoter)
    return [f"Left out: {counted(left_out, 'lesser difference')}. --limit shows more."] * bool(
        left_out
    )


def _cells(row: "Row") -> list[object]:
    shares = (f"{row[f'share_{side}']:5.1%} ({row[f'reviews_{side}']:,})" for side in "ab")
    return [clipped(row["theme"]), row["kind"], *shares]
