"""The commands that put reviews into a database and learn from them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import PathOrServer, polarity
from polarity_rules.cli.terminal import note, progress, say, say_table
from polarity_rules.output import counted
from polarity_rules.postgres.address import Origin
from polarity_rules.project.dbt_process import Dbt

if TYPE_CHECKING:
    from polarity_rules.loading.loader import LoadSummary
    from polarity_rules.spark.engine import Spark


@polarity.command()
@click.argument("files", nargs=-1, type=PathOrServer())
@options.database
@options.loading
@click.option(
    "--as-package/--standalone",
    default=None,
    help="Keep all tables in the schema polarity_rules, for use inside another dbt project.  "
    "[default: only when the first load reads a table of --db itself]",
)
def load(files: tuple[Origin, ...], database: Path, **given: Any) -> None:
    """Add reviews to the database.

    FILES are CSV, TSV, JSON, JSON lines, Parquet, xlsx or DuckDB files, gzipped or zipped or not,
    or folders of them, or postgresql://USER@HOST/DATABASE with --table. Columns are found by what
    they hold. Loading a file again adds and corrects, and doubles nothing.
    With no FILES, this upgrades a database of an earlier release.
    """
    settings = ("lexicon", "language", "overrides", "aspects", "themes", "encoder", "as_package")
    if not (files or database.is_file() or any(given[name] for name in settings)):
        raise click.UsageError("Give a file of reviews.")
    from polarity_rules import building

    paths = [file for file in files if isinstance(file, Path)]
    given["as_package"] = building.choose_package(database, paths, given["as_package"])
    with progress() as step:
        summary = building.load(database, files, options.load_options(given), step)
    say_loaded(summary)
    if given["as_package"]:
        say(
            f"The reviews are in {database}, in the schema {building.schema_of(database)}. "
            "`dbt build` in the project that has this package learns from them."
        )
    else:
        say(f"The reviews are in {database}. `polarity build` or `dbt run` learns from them.")


@polarity.command()
@click.argument("files", nargs=-1, type=PathOrServer())
@options.database
@options.loading
@click.option(
    "--min-weight",
    type=click.IntRange(0, 2**31 - 1),
    metavar="N",
    help="The least weight of a rule of the first paper.  [default: the database's, or 3]",
)
@click.option(
    "--model",
    metavar="FILE.csv|none",
    help="Score with this saved model and learn nothing, until none is given.  "
    "[default: the database's]",
)
@click.option("--select", multiple=True, metavar="MODELS", help="Run only these, in dbt's syntax.")
@click.option(
    "--memory-limit", metavar="SIZE", help="Spill to disk beyond this size.  [default: 2GB]"
)
@click.option(
    "--engine",
    type=click.Choice(["duckdb", "spark"]),
    default="duckdb",
    show_default=True,
    help="What runs the models. Spark needs Java and the spark extra.",
)
@click.option(
    "--spark-master", metavar="URL", help="Such as spark://HOST:7077.  [default: local[*]]"
)
@click.option(
    "--spark-storage",
    metavar="FOLDER|URI",
    help="A folder that every machine of the cluster sees.  [default: a temporary one]",
)
@click.option(
    "--keep-in-spark",
    is_flag=True,
    help="Leave clue_scores and review_scores as Parquet, and out of the database.",
)
def build(files: tuple[Origin, ...], database: Path, **given: Any) -> None:
    """Load any FILES, then learn rules and score every stored review.

    This runs the dbt models and their data tests on a copy, and publishes it only if all pass.
    """
    with _engine(database, given) as engine, progress() as step:
        from polarity_rules import building

        build_options = building.BuildOptions(
            given["min_weight"], given["select"], given["memory_limit"], given["model"]
        )
        summary = building.build(
            database, files, options.load_options(given), build_options, engine, step
        )
    say_loaded(summary.loaded)
    name = "DuckDB" if given["engine"] == "duckdb" else str(engine)
    say(
        f"Ran {counted(summary.ran['model'], 'model')} on {name}, and "
        f"{counted(summary.ran['test'], 'data test')} passed. {database} holds:"
    )
    say_table(["table", "rows"], summary.row_counts.items())
    for line in summary.kept:
        say(line)
    note(summary.notes)


def _engine(database: Path, given: dict[str, Any]) -> "Dbt | Spark":
    settings = given["spark_master"], given["spark_storage"], given["keep_in_spark"]
    if given["engine"] == "spark":
        from polarity_rules.spark.engine import Spark

        return Spark(database, *settings)
    if any(settings):
        raise click.UsageError(
            "--spark-master, --spark-storage and --keep-in-spark need --engine spark."
        )
    return Dbt()


@polarity.command("hand-over")
@options.database
@click.option(
    "--spark-storage",
    metavar="FOLDER|URI",
    default="target/spark",
    envvar="POLARITY_SPARK_STORAGE",
    show_default=True,
    help="Where dbt's spark target has its storage.",
)
def hand_over(database: Path, spark_storage: str) -> None:
    """Write the loaded reviews and the seeds as Parquet, for `dbt build --target spark`."""
    from polarity_rules import building

    say(f"The sources are in {building.hand_over(database, spark_storage) / 'sources'}.")


@polarity.command()
@click.argument("files", nargs=-1, type=PathOrServer())
@click.option("--review", "review_ids", metavar="ID", multiple=True, help="A review_id to remove.")
@click.option("--undo", is_flag=True, help="Let later loads bring each --review back.")
@options.database
def remove(
    files: tuple[Origin, ...], review_ids: tuple[str, ...], undo: bool, database: Path
) -> None:
    """Erase loaded FILES, or single reviews, from the database.

    A review stays if another loaded file holds it too, and a version that a removed file had
    displaced comes back. A --review stays out of later loads. A built database is built again.
    """
    if undo:
        if files or not review_ids:
            raise click.UsageError("--undo takes --review ID. To undo a file's removal, load it.")
        from polarity_rules.building import readmit

        readmit(database, review_ids)
        say(f"{counted(len(set(review_ids)), 'review')} can be loaded again.")
        return
    if not (files or review_ids):
        raise click.UsageError("Give a loaded file, or --review ID.")
    with Dbt() as dbt, progress() as step:
        from polarity_rules import building

        removal = building.remove(database, files, review_ids, dbt, step)
    say(f"Removed {counted(removal.removed, 'review')} from {database}.")
    if removal.restored:
        say(f"Put {counted(removal.restored, 'review')} back as other files gave them.")
    if removal.kept:
        say(f"Kept {counted(removal.kept, 'review')} that other files hold too.")
    note(removal.notes)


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
        edits = f" ({verdicts['edit']:,} as edits)" if verdicts["edit"] else ""
        erased = f"{summary.erased:,} erased earlier + " if summary.erased else ""
        say(
            f"Read {counted(summary.rows, 'row')} = "
            f"{verdicts['new'] + verdicts['edit']:,} loaded{edits} + "
            f"{verdicts['present']:,} already present + {erased}"
            f"{summary.rejected.total():,} rejected."
        )
    for reason, rows in summary.rejected.most_common(5):
        say(f"  {rows:,} rejected: {reason}")
    if summary.rejected:
        say("  The table load_rejects has each one's line.")
    if summary.displaced:
        say(f"  {counted(summary.displaced, 'displaced version')} went to review_history.")
    for line in summary.readings:
        say(line)
    if (lexicon := summary.lexicon) and lexicon.entries:
        say(
            f"Lexicon {lexicon.name}: {counted(len(lexicon.entries), 'word')}; "
            f"{lexicon.unused:,} unused (not one whole token); "
            f"{counted(lexicon.conflicts, 'conflict')} settled."
        )
    note(summary.notes)
