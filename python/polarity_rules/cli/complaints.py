"""The command that says what the reviews complain about, ask for and praise."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from polarity_rules.cli import findings, options
from polarity_rules.cli.findings import clipped, heading, say_quoted
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, say, say_table
from polarity_rules.output import check_output, counted, write_table

if TYPE_CHECKING:
    from polarity_rules.complaints.findings import Group
    from polarity_rules.complaints.selection import Row, Selection

# Together these fill a screen. A theme has no kind where no text has a verdict.
_THEMES: dict[str | None, int] = {
    "complaint": 10,
    None: 10,
    "request": 3,
    "question": 3,
    "praise": 3,
}
_GROUP_THEMES: dict[str | None, int] = {"complaint": 3, None: 3}
_GROUPS, _RISES = 6, 3


@polarity.command()
@findings.product
@click.option("--by", metavar="ATTRIBUTE", help="Split by a column that --keep-column stored.")
@findings.period
@findings.limit
@click.option("--out", type=options.PATH, help="Write a .csv, .parquet or .jsonl file.")
@options.database
def complaints(
    product: str | None,
    by: str | None,
    since: date | None,
    until: date | None,
    limit: int | None,
    out: Path | None,
    database: Path,
) -> None:
    """Print or export the costliest complaints, with quotes.

    Stars lost are the points by which a complaint lowers the average rating. A review with several
    complaints is shared among them. Requests, praise and what rose are printed too.
    """
    from polarity_rules.complaints.findings import caveats

    if out:
        check_output(out, [database])
    with findings.selected(database, product, by, since, until) as (selection, attribute, notes):
        if out:
            from polarity_rules.complaints.table import complaint_table

            rows = write_table(complaint_table(selection, attribute, limit).to_arrow_reader(), out)
            say(f"Wrote {counted(rows, 'complaint')} to {out}.")
        else:
            _Screen(selection).show(attribute, limit)
        note(notes + caveats(selection, rises=not out))


class _Screen:
    def __init__(self, selection: "Selection") -> None:
        from polarity_rules.complaints.excerpts import Quoter

        self._selection = selection
        self._quoter = Quoter(selection.connection)

    def show(self, attribute: str | None, limit: int | None) -> None:
        from polarity_rules.complaints.findings import groups
        from polarity_rules.complaints.rises import rises

        selection = self._selection
        usual = _GROUP_THEMES if attribute else _THEMES
        limits = {kind: limit or most for kind, most in usual.items()}
        found = groups(selection, limits, attribute=attribute, values=_GROUPS)
        if not found:
            say(f"No review has a value of {attribute}." if attribute else "There are no reviews.")
        for number, group in enumerate(found):
            if number:
                say()
            self._group(group, attribute)
        self._rises(rises(selection, attribute=attribute, latest_first=True, limit=limit or _RISES))
        if attribute:
            (whole,) = selection.rows(
                "select count(distinct value) as values from review_attributes "
                "semi join chosen_keys using (review_key) where name = $name",
                name=attribute,
            )
            if whole["values"] > len(found):
                note([f"These are the commonest of {whole['values']:,} values. --out writes all."])
        elif selection.product is None:
            self._products(groups(selection, {"complaint": 2}, products=_GROUPS, quoted=False))

    def _group(self, group: "Group", attribute: str | None) -> None:
        selection = self._selection
        subject = [selection.product, f"{attribute} {group.value}" if attribute else None]
        name = ", ".join(filter(None, subject)) or "All products"
        say(heading(name, group.review_count, group.average_stars, selection.period()))
        self._table("theme", group.themes.get(None, []))
        self._table("complaint", group.themes.get("complaint", []))
        if group.unhappy_reviews and ("complaint" in group.themes or None not in group.themes):
            unhappy = counted(group.unhappy_reviews, "unhappy review")
            share = group.explained_reviews / group.unhappy_reviews
            say(
                f"  These explain {share:.0%} of the {unhappy}."
                if "complaint" in group.themes
                else f"  No theme explains the {unhappy}."
            )
        if "request" in group.themes:
            say()
            self._table("request", group.themes["request"])
        lists = {"Asked": group.themes.get("question"), "Praised": group.themes.get("praise")}
        if any(lists.values()):
            say()
        for title, rows in lists.items():
            if rows:
                say(f"  {title}: {', '.join(map(_with_count, rows))}")

    def _table(self, kind: str, rows: list["Row"]) -> None:
        if not rows:
            return
        header, cells = [kind, "reviews"], [[clipped(row["theme"]), row["reviews"]] for row in rows]
        if rows[0]["stars_lost"] is not None:
            header.insert(1, "stars lost")
            for line, row in zip(cells, rows, strict=True):
                line.insert(1, f"{row['stars_lost']:10.3f}")
        say_quoted(header, cells, rows, self._quoter)

    def _rises(self, rows: list["Row"]) -> None:
        from polarity_rules.complaints.wording import size, span, subject

        if rows:
            say()
            more = rows[0]["total"] > len(rows)
            say("What rose" + f" (`polarity changes` has all {rows[0]['total']:,})" * more)
        for row in rows:
            names = subject(row)[self._selection.product is not None :]
            say(f"  {', '.join(map(clipped, [*names, row['theme']]))}: {span(row)}. {size(row)}.")

    def _products(self, products: list["Group"]) -> None:
        if len(products) > 1:
            say()
            say("The most reviewed products (--product shows one)")
            say_table(
                ["product", "reviews", "stars", "top complaints"],
                [
                    (
                        clipped(group.product or ""),
                        group.review_count,
                        group.average_stars,
                        "; ".join(row["theme"] for row in group.themes.get("complaint", [])),
                    )
                    for group in products
                ],
            )


def _with_count(row: "Row") -> str:
    from polarity_rules.complaints.wording import copies_note

    copies = copies_note(row)
    return f"{row['theme']} ({row['reviews']:,}{f'; {copies}' if copies else ''})"
