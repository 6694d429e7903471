"""The command that measures accuracy."""

from dataclasses import asdict, astuple
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say, say_json, say_table

if TYPE_CHECKING:
    from polarity_rules.context.evaluation import Evaluation as LabelledEvaluation
    from polarity_rules.scoring.evaluation import Evaluation

_TITLES = {
    "polar": "Step 1 alone, neutral or polar",
    "polarity": "Step 2 alone, positive or negative",
    "chained": "Both steps in a chain",
    "subjectivity": "Subjectivity",
}


@polarity.command()
@click.argument("file", type=options.PATH, required=False)
@options.as_json
@options.database
@options.text
@options.ratings
def evaluate(file: Path | None, as_json: bool, database: Path, **given: Any) -> None:
    """Measure accuracy on a FILE that was not learned from.

    FILE holds rated reviews, labelled phrases (it has span_start and span_end), or sentences
    labelled subjective and objective.

    With no FILE, learn from four fifths of the stored reviews in a scratch copy, measure on the
    rest, and store the figures for the report.
    """
    from polarity_rules.context.evaluation import evaluate_labelled
    from polarity_rules.context.examples import level_of
    from polarity_rules.scoring.evaluation import Evaluation, evaluate_file, evaluate_held_out

    reading = options.read_options(given)
    evaluation: Evaluation | LabelledEvaluation
    with progress() as step:
        if not file:
            evaluation = evaluate_held_out(database, step)
        elif not reading.rating_column and (level := level_of(file, reading)):
            evaluation = evaluate_labelled(database, file, level, reading, step)
        else:
            evaluation = evaluate_file(database, file, reading, step)
    if as_json:
        say_json(asdict(evaluation))
    elif isinstance(evaluation, Evaluation):
        _say_reviews(evaluation)
    else:
        _say_steps(evaluation)
    note(evaluation.notes)


def _say_reviews(evaluation: "Evaluation") -> None:
    say(f"In percent, on {counted(evaluation.review_count, 'positive or negative review')}:")
    header = ["method", "balanced accuracy", "pos. precision", "pos. recall"]
    header += ["neg. precision", "neg. recall", "no verdict"]
    say_table(header, map(astuple, evaluation.methods))


def _say_steps(evaluation: "LabelledEvaluation") -> None:
    for number, (step, group) in enumerate(groupby(evaluation.methods, lambda each: each.step)):
        methods = list(group)
        if number:
            say()
        say(f"{_TITLES[step]}. In percent, on {counted(methods[0].count, evaluation.level)}:")
        header = ["method", "accuracy", "macro-F"]
        for name in methods[0].classes:
            header += [f"{name} F", "P", "R"]
        rows: list[list[object]] = []
        for each in methods:
            rows.append([each.method, each.accuracy, each.macro_f])
            for figures in each.classes.values():
                rows[-1] += [figures.f, figures.precision, figures.recall]
        say_table(header, rows)
