"""The command that measures accuracy."""

from dataclasses import asdict, astuple
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, progress, say, say_json, say_table
from polarity_rules.output import counted
from polarity_rules.progress import Progress
from polarity_rules.project.dbt_process import Dbt

if TYPE_CHECKING:
    from polarity_rules.context.evaluation import Evaluation as LabelledEvaluation
    from polarity_rules.reading import ReadOptions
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
@options.model
@options.database
@options.text
@options.ratings
def evaluate(
    file: Path | None, as_json: bool, model: Path | None, database: Path, **given: Any
) -> None:
    """Measure accuracy on a FILE that was not learned from.

    FILE holds rated reviews, labelled phrases (it has span_start and span_end), or sentences
    labelled subjective and objective.

    With no FILE, learn from four fifths of the stored reviews in a scratch copy, measure on the
    rest, and store the figures for the report. Copies of a text count once.
    """
    from polarity_rules.context.examples import level_of

    reading = options.read_options(given)
    is_rated = model or reading.rating_column or reading.rating_map
    with progress() as step:
        if file and not is_rated and (level := level_of(file, reading)):
            from polarity_rules.context.evaluation import evaluate_labelled

            labelled = evaluate_labelled(database, file, level, reading, step)
            evaluation: Evaluation | LabelledEvaluation = labelled
            show = partial(_say_steps, labelled)
        else:
            evaluation = rated = _evaluate_rated(file, model, database, reading, step)
            show = partial(_say_reviews, rated)
    if as_json:
        say_json(asdict(evaluation))
    else:
        show()
    note(evaluation.notes)


def _evaluate_rated(
    file: Path | None, saved: Path | None, database: Path, reading: "ReadOptions", step: Progress
) -> "Evaluation":
    if saved:
        from polarity_rules.scoring.evaluation import evaluate_model
        from polarity_rules.scoring.model import open_model

        model = open_model(options.model_source(saved, database))
        return evaluate_model(model, database, file, reading, step)
    with Dbt() as dbt:
        from polarity_rules.scoring.evaluation import evaluate_database

        return evaluate_database(database, file, reading, dbt, step)


def _say_reviews(evaluation: "Evaluation") -> None:
    texts = counted(evaluation.review_count, "positive or negative text")
    say(f"In percent, on {texts}, with copies counted once:")
    header = ["method", "balanced accuracy", "pos. precision", "pos. recall"]
    header += ["neg. precision", "neg. recall", "no verdict"]
    say_table(header, (astuple(method)[: len(header)] for method in evaluation.methods))
    scorer = evaluation.methods[-1]
    say(f"The scorer calls {scorer.neutral_or_unknown:.1f}% of them neutral or unknown.")
    if scorer.calibration_error is not None:
        say(f"The calibration error of its probability is {scorer.calibration_error:.1f} points.")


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
