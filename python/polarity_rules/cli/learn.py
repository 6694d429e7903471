"""The commands that put reviews into a database and learn from them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say, say_table
from polarity_rules.project.dbt_process import Dbt

if TYPE_CHECKING:
    from polarity_rules.loading.loader import LoadSummary


@polarity.command()
@click.argument("files", nargs=-1, type=options.PATH)
@options.database
@options.loading
@click.option(
    "--as-package",
    is_flag=True,
    help="Keep all tables in the schema polarity_rules, for use inside another dbt project.",
)
def load(files: tuple[Path, ...], database: Path, **given: Any) -> None:
    """Add reviews to the database.

    FILES are CSV, TSV, JSON, JSON lines, Parquet, xlsx or DuckDB files, gzipped or zipped or not,
    or folders of them. Columns are found by name. Loading a file again changes nothing.
    """
    if not (files or given["lexicon"] or given["language"] or given["overrides"]):
        raise click.UsageError("Give a file of reviews.")
    from polarity_rules import building

    with progress() as step:
        summary = building.load(database, files, options.load_options(given), step)
    say_loaded(summary)
    next_step = "`dbt build`" if given["as_package"] else "`polarity build` or `dbt run`"
    say(f"The reviews are in {database}. {next_step} learns from them.")


@polarity.command()
@click.argument("files", nargs=-1, type=options.PATH)
@options.database
@options.loading
@click.option(
    "--min-weight",
    type=click.IntRange(0, 2**31 - 1),
    metavar="N",
    help="The least weight of a rule of the first paper.  [default: the database's, or 3]",
)
@click.option("--select", multiple=True, metavar="MODELS", help="Run only these, in dbt's syntax.")
@click.option(
    "--memory-limit", metavar="SIZE", help="Spill to disk beyond this size.  [default: 2GB]"
)
def build(files: tuple[Path, ...], database: Path, **given: Any) -> None:
    """Load any FILES, then learn rules and score every stored review.

    This runs the dbt models and their data tests on a copy, and publishes it only if all pass.
    """
    with Dbt() as dbt, progress() as step:
        from polarity_rules import building

        build_options = building.BuildOptions(
            given["min_weight"], given["select"], given["memory_limit"]
        )
        summary = building.build(
            database, files, options.load_options(given), build_options, dbt, step
        )
    say_loaded(summary.loaded)
    say(
        f"Ran {counted(summary.ran['model'], 'model')} on DuckDB, and "
        f"{counted(summary.ran['test'], 'data test')} passed. {database} holds:"
    )
    say_table(["table", "rows"], summary.row_counts.items())
    note(summary.notes)


@polarity.command()
@click.argument("files", nargs=-1, type=options.PATH)
@click.option("--review", "review_ids", metavar="ID", multiple=True, help="A review_id to remove.")
@options.database
def remove(files: tuple[Path, ...], review_ids: tuple[str, ...], database: Path) -> None:
    """Take out wrongly loaded FILES, or single reviews.

    A review stays if another loaded file holds it too. A built database is built again.
    """
    if not (files or review_ids):
        raise click.UsageError("Give a loaded file, or --review ID.")
    with Dbt() as dbt, progress() as step:
        from polarity_rules import building

        removal = building.remove(database, files, review_ids, dbt, step)
    say(f"Removed {counted(removal.removed, 'review')} from {database}.")
    if removal.kept:
        say(f"Kept {counted(removal.kept, 'review')} that other files hold too.")
    note(
        f"Some had replaced reviews from {file}. Load it again to have those back."
        for file in removal.files_to_reload
    )


@polarity.group()
def fetch() -> None:
    """Download reviews from a store."""


@fetch.command("google-play")
@click.argument("app_id")
@click.option("--out", type=options.PATH, required=True, help="A .csv, .parquet or .jsonl file.")
@click.option("--limit", type=int, default=1000, show_default=True, help="The most to fetch.")
@click.option("--language", default="en", show_default=True, help="The reviews' language.")
@click.option("--country", default="us", show_default=True, help="The store's country.")
@options.database
def google_play(
    app_id: str, out: Path, limit: int, language: str, country: str, database: Path
) -> None:
    """Download the newest reviews of APP_ID, such as org.example.app. Needs the fetch extra."""
    from polarity_rules.fetch import fetch_google_play
    from polarity_rules.output import check_output

    check_output(out, [database])
    with progress() as step:
        fetched = fetch_google_play(
            app_id, out, limit, language, country, lambda done: step(f"Fetched {done:,} reviews")
        )
    say(f"Wrote {counted(fetched, 'review')} to {out}.")


def say_loaded(summary: "LoadSummary") -> None:
    """Account for every row that was read."""
    verdicts = summary.verdicts
    if summary.rows:
        replaced = f" ({verdicts['replaced']:,} as edits)" if verdicts["replaced"] else ""
        say(
            f"Read {counted(summary.rows, 'row')} = "
            f"{verdicts['new'] + verdicts['replaced']:,} loaded{replaced} + "
            f"{verdicts['present']:,} already present + {summary.rejected.total():,} rejected."
        )
    for reason, rows in summary.rejected.most_common(5):
        say(f"  {rows:,} rejected: {reason}")
    if summary.rejected:
        say("  The table load_rejects has each one's line.")
    if (lexicon := summary.lexicon) and lexicon.entries:
        say(
            f"Lexicon {lexicon.name}: {counted(len(lexicon.entries), 'word')}; "
            f"{lexicon.unused:,} unused (not one whole token); "
            f"{counted(lexicon.conflicts, 'conflict')} settled."
        )
    note(summary.notes)
