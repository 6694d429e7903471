"""The command that measures accuracy."""

from dataclasses import asdict, astuple
from pathlib import Path
from typing import Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say, say_json, say_table


@polarity.command()
@click.argument("file", type=options.PATH, required=False)
@options.as_json
@options.database
@options.text
@options.ratings
def evaluate(file: Path | None, as_json: bool, database: Path, **given: Any) -> None:
    """Measure accuracy on a FILE of rated reviews that were not learned from.

    With no FILE, learn from four fifths of the stored reviews in a scratch copy, measure on the
    rest, and store the figures for the report.
    """
    from polarity_rules.scoring.evaluation import evaluate_file, evaluate_held_out

    with progress() as step:
        if file:
            evaluation = evaluate_file(database, file, options.read_options(given), step)
        else:
            evaluation = evaluate_held_out(database, step)
    if as_json:
        say_json(asdict(evaluation))
    else:
        say(f"In percent, on {counted(evaluation.review_count, 'positive or negative review')}:")
        header = ["method", "balanced accuracy", "pos. precision", "pos. recall"]
        header += ["neg. precision", "neg. recall", "no verdict"]
        say_table(header, map(astuple, evaluation.methods))
    note(evaluation.notes)
