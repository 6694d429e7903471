"""The commands of the second paper's classifiers."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.learn import say_loaded
from polarity_rules.cli.terminal import note, progress, say
from polarity_rules.output import check_output, counted
from polarity_rules.project.dbt_process import Dbt

if TYPE_CHECKING:
    from polarity_rules.context.examples import Level


@polarity.command()
@click.option(
    "--phrases",
    type=options.PATH,
    help="A table of text, span_start, span_end and label (positive, negative or neutral).",
)
@click.option(
    "--sentences", type=options.PATH, help="A table of text and label (subjective or objective)."
)
@options.database
@options.tagging
@options.text
def train(phrases: Path | None, sentences: Path | None, database: Path, **given: Any) -> None:
    """Fit the classifiers of contextual polarity (--phrases) and subjectivity (--sentences).

    This needs no reviews. The database keeps the examples, so a classifier that is given no file
    is fitted again from its last one, with the present lexicon and mined rules.
    """
    if not (phrases or sentences or database.exists()):
        raise click.UsageError("Give --phrases, --sentences or both.")
    paths: dict[Level, Path | None] = {"clue": phrases, "sentence": sentences}
    files = {level: path for level, path in paths.items() if path}
    with Dbt() as dbt, progress() as step:
        from polarity_rules.context import training

        trained = training.train(database, files, options.load_options(given), dbt, step)
    say_loaded(trained.loaded)
    for level, labels in trained.labels.items():
        say(f"Fitted the {level} classifier on {counted(labels.total(), level)}{_split(labels)}.")
    if trained.context_count:
        if trained.rule_count:
            say(f"The word lists were extended by {counted(trained.rule_count, 'mined rule')}.")
        say(f"contextual_lexicon in {database} has {counted(trained.context_count, 'row')}.")
    note(trained.notes)


@polarity.command()
@click.argument("file", type=options.PATH)
@click.option(
    "--level",
    type=click.Choice(["clue", "sentence"]),
    default="clue",
    show_default=True,
    help="Each sentiment word's polarity in context, or each sentence's subjectivity.",
)
@click.option("--out", type=options.PATH, required=True, help="A .csv, .parquet or .jsonl file.")
@options.database
@options.text
def classify(file: Path, level: "Level", out: Path, database: Path, **given: Any) -> None:
    """Apply a trained classifier to the texts of FILE. The database is not changed."""
    from polarity_rules.context.classifying import classify_file
    from polarity_rules.reading import find_files

    check_output(out, [database, *find_files([file])])
    with progress() as step:
        labels, notes = classify_file(database, file, level, out, options.read_options(given), step)
    say(f"Wrote {counted(labels.total(), level)} to {out}{_split(labels)}.")
    note(notes)


def _split(labels: Counter[str]) -> str:
    parts = ", ".join(f"{times:,} {label}" for label, times in labels.most_common())
    return parts and f": {parts}"
