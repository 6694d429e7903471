"""The commands that use what a database has learned."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say, say_json, say_table
from polarity_rules.output import check_output, write_table

_PRINTED_RULES = 20


@polarity.command()
@click.option("--paper", is_flag=True, help="The first paper's lists, by weight, unconfirmed.")
@click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    metavar="N",
    help="The most in each list.  [default: 20, or all with --out]",
)
@click.option("--out", type=options.PATH, help="Write a .csv, .parquet or .jsonl file.")
@options.database
def rules(paper: bool, limit: int | None, out: Path | None, database: Path) -> None:
    """Print or export the confirmed rules, best first.

    In a pattern, * is the sentiment word and _ is any one word.
    """
    from polarity_rules.rules import best_rules

    if out:
        check_output(out, [database])
        with best_rules(database, paper, limit) as found:
            say(f"Wrote {counted(write_table(found.to_arrow_reader(), out), 'rule')} to {out}.")
        return
    with best_rules(database, paper, limit or _PRINTED_RULES) as found:
        rows = found.to_arrow_table().to_pylist()
    if paper:
        key, title = "review_polarity", "Around discordant words in {} reviews"
        columns = ["weight", "frequency", "length", "pattern"]
    else:
        key, title = "prior_polarity", "Rules that flip a {} word"
        columns = ["rank", "kind", "support", "confidence", "lift", "effect", "pattern"]
    for number, side in enumerate(dict.fromkeys(row[key] for row in rows)):
        if number:
            say()
        say(title.format(side))
        say_table(columns, ([row[name] for name in columns] for row in rows if row[key] == side))
    if not rows:
        say("No rules were found. They take hundreds of reviews, both positive and negative.")


@polarity.command()
@click.argument("file", type=options.PATH)
@click.option("--out", type=options.PATH, required=True, help="A .csv, .parquet or .jsonl file.")
@options.database
@options.text
def score(file: Path, out: Path, database: Path, **given: Any) -> None:
    """Score each row of FILE, with an explanation. The database is not changed."""
    from polarity_rules.reading import find_files
    from polarity_rules.scoring.files import score_file

    check_output(out, [database, *find_files([file])])
    with progress() as step:
        scored = score_file(_if_any(database), file, out, options.read_options(given), step)
    labels = ", ".join(f"{rows:,} {label}" for label, rows in scored.labels.most_common())
    say(f"Wrote {counted(scored.labels.total(), 'row')} to {out}: {labels}.")
    note(scored.notes)


@polarity.command()
@click.argument("text")
@options.as_json
@options.database
def explain(text: str, as_json: bool, database: Path) -> None:
    """Show each sentiment word of TEXT, the rule that fired and what it added."""
    from polarity_rules.scoring.scorer import Scorer

    scorer = Scorer(_if_any(database))
    explanation = scorer.explain(text)
    if as_json:
        say_json({**asdict(explanation), "notes": scorer.notes})
    else:
        say(f"{explanation.label} ({explanation.score:+.2f}): {text}")
        rows = [
            (
                clue.word,
                clue.prior_polarity,
                clue.pattern,
                clue.contextual_polarity,
                clue.contribution,
            )
            for clue in explanation.clues
            if clue.contribution or clue.pattern
        ]
        if rows:
            say_table(["word", "prior", "rule", "in context", "adds"], rows)
    note(scorer.notes)


def _if_any(database: Path) -> Path | None:
    """Scoring needs no database, but one that was named must exist: the name may be mistyped."""
    source = click.get_current_context().get_parameter_source("database")
    return None if source is ParameterSource.DEFAULT and not database.exists() else database
