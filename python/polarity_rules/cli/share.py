"""The commands that put the results in front of other people."""

from pathlib import Path

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say, say_table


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
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(["parquet", "csv"], case_sensitive=False),
    default="parquet",
    show_default=True,
    help="With csv, `git diff` compares two builds.",
)
@options.database
def export(folder: Path, file_format: str, database: Path) -> None:
    """Write every public table to a file in DIR, in a stable order."""
    from polarity_rules import export as exporting

    with progress() as step:
        exported = exporting.export(database, folder, f".{file_format}", step)
    say(f"Wrote {counted(len(exported.row_counts), 'table')} to {folder}:")
    say_table(["file", "rows"], ((file.name, rows) for file, rows in exported.row_counts.items()))
    note(exported.notes)
