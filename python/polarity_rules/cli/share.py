"""The commands that put the results in front of other people."""

from pathlib import Path

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import PathOrServer, polarity
from polarity_rules.cli.terminal import note, progress, say, say_table
from polarity_rules.output import counted
from polarity_rules.postgres.address import Address


@polarity.command()
@click.option(
    "--out", type=options.PATH, default="report.html", show_default=True, help="An .html file."
)
@click.option("--product", metavar="NAME", help="Only this product, with no other's reviews.")
@options.database
def report(out: Path, product: str | None, database: Path) -> None:
    """Write the complaints, the praise and their evidence as one page that opens offline.

    Run `polarity evaluate` first, and the page also says how accurate the scores are.
    """
    from polarity_rules.report import write_report

    notes = write_report(database, out, product)
    say(f"Wrote {out}. Open it in a browser.")
    note(notes)


@polarity.command()
@click.argument("target", metavar="DIR|postgresql://...", type=PathOrServer())
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["parquet", "csv"], case_sensitive=False),
    default="parquet",
    show_default=True,
    help="With csv, `git diff` compares two builds.",
)
@click.option(
    "--schema",
    metavar="NAME",
    default="polarity_rules",
    show_default=True,
    help="The schema to write to, in PostgreSQL.",
)
@options.database
def export(target: Path | Address, file_format: str, schema: str, database: Path) -> None:
    """Write every public table to a file in DIR, in a stable order, or to PostgreSQL."""
    from polarity_rules import export as files

    with progress() as step:
        if isinstance(target, Address):
            from polarity_rules.postgres import exporting

            exported = exporting.export(database, target, schema, step)
            kind, place = "table", f"the schema {schema} of {target}"
        else:
            exported = files.export(database, target, f".{file_format}", step)
            kind, place = "file", str(target)
    say(f"Wrote {counted(len(exported.row_counts), 'table')} to {place}:")
    say_table([kind, "rows"], exported.row_counts.items())
    note(exported.notes)
