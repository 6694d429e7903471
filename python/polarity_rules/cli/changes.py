"""The command that lists the complaints that rose."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from polarity_rules.cli import findings, options
from polarity_rules.cli.findings import QUOTE_SIZE, clipped, first_day
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, say, say_json, say_table
from polarity_rules.errors import PolarityError
from polarity_rules.output import TABLE_SUFFIXES, check_output, counted, replacing, write_table

if TYPE_CHECKING:
    from polarity_rules.complaints.selection import Row

_SCREENFUL = 20


@polarity.command()
@click.option(
    "--since",
    type=first_day,
    metavar="DAY",
    help="Only rises that were found, or eased, from this day on.",
)
@findings.product
@click.option("--by", metavar="ATTRIBUTE", help="Find rises within each value of a kept column.")
@findings.limit
@options.as_json
@click.option("--markdown", "as_markdown", is_flag=True, help="Print Markdown, to post to a chat.")
@click.option("--out", type=options.PATH, help="Write a .md, .json, .jsonl, .csv or .parquet file.")
@options.database
def changes(
    since: date | None,
    product: str | None,
    by: str | None,
    limit: int | None,
    as_json: bool,
    as_markdown: bool,
    out: Path | None,
    database: Path,
) -> None:
    """List the complaints that rose, sharpest first.

    A rise is one row from its start to its end. It keeps its id as more reviews come.
    """
    from polarity_rules.complaints.excerpts import Quoter
    from polarity_rules.complaints.findings import caveats
    from polarity_rules.complaints.rises import rises, still_open
    from polarity_rules.complaints.table import json_rows, rise_table
    from polarity_rules.complaints.wording import markdown

    if (formats := as_json + as_markdown + bool(out)) > 1:
        raise PolarityError("Give only one of --json, --markdown and --out.")
    if out:
        check_output(out, [database], suffixes=(".md", *TABLE_SUFFIXES))
    with findings.selected(database, product, by) as (selection, attribute, notes):
        rows = rises(
            selection,
            attribute=attribute,
            news_since=since,
            limit=limit or (None if formats else _SCREENFUL),
            quotes=bool(formats),
        )
        unsought = caveats(selection)
        if since and not attribute and (count := still_open(selection, since)):
            notes.append(f"Still open from before {since}: {counted(count, 'rise')}.")
        quoter = Quoter(selection.connection)
        for row in rows if formats else []:
            row["quote"] = quoter.line(row, QUOTE_SIZE)
    if out:
        if out.suffix.lower() == ".md":
            with replacing(out) as temporary:
                temporary.write_text("".join(f"{line}\n" for line in markdown(rows)), "utf-8")
        else:
            write_table(rise_table(rows), out)
        say(f"Wrote {counted(len(rows), 'rise')} to {out}.")
    elif as_json:
        say_json(json_rows(rise_table(rows)))
    elif as_markdown:
        for line in markdown(rows):
            say(line)
    elif rows:
        _show(rows)
    elif not unsought:
        say(
            f"No rise was found or eased since {since}."
            if since
            else "No rise stands out from chance."
        )
    if rows and rows[0]["total"] > len(rows):
        notes.append(f"These are the sharpest of {rows[0]['total']:,} rises. --limit shows more.")
    note(notes + unsought)


def _show(rows: list["Row"]) -> None:
    from polarity_rules.complaints.wording import remarks, subject

    columns = {
        "product": [", ".join(map(clipped, subject(row))) for row in rows],
        "complaint": [clipped(row["theme"]) for row in rows],
        "started": [row["started_on"] for row in rows],
        "ended": [row["ended_on"] or "-" for row in rows],
        "status": [row["status"] for row in rows],
        "reviews": [row["reviews"] for row in rows],
        "expected": [f"{row['expected_reviews']:8,.1f}" for row in rows],
        "id": [row["change_id"] for row in rows],
        "note": ["; ".join(remarks(row)) for row in rows],
    }
    filled = {name: cells for name, cells in columns.items() if any(cells)}
    say_table(list(filled), zip(*filled.values(), strict=True))
