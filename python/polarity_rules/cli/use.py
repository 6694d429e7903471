"""The commands that use what a database has learned."""

from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, say, say_json, say_table
from polarity_rules.output import check_output, counted, write_table

_PRINTED_RULES = 20
_RULE_LISTS = {
    "shifter_rules": (
        "Rules that weaken or flip a {prior_polarity} word",
        ["rank", "kind", "multiplier", "support", "confidence", "lift", "pattern"],
    ),
    "intensifier_rules": (
        "Rules that strengthen a word",
        ["rank", "multiplier", "support", "pattern"],
    ),
    "variation_rules": (
        "Around discordant words in {review_polarity} reviews",
        ["weight", "frequency", "length", "pattern"],
    ),
}


@polarity.command()
@click.option("--paper", is_flag=True, help="The first paper's lists, by weight, unconfirmed.")
@click.option("--intensifiers", is_flag=True, help="The rules that strengthen a word.")
@click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    metavar="N",
    help="The most in each list.  [default: 20, or all with --out]",
)
@click.option("--out", type=options.PATH, help="Write a .csv, .parquet or .jsonl file.")
@options.database
def rules(
    paper: bool, intensifiers: bool, limit: int | None, out: Path | None, database: Path
) -> None:
    """Print or export the confirmed rules, best first.

    In a pattern, * is the sentiment word and _ is any one word.
    """
    from polarity_rules.rules import best_rules

    if paper and intensifiers:
        raise click.UsageError("Give --paper or --intensifiers, not both.")
    table = "variation_rules" if paper else "intensifier_rules" if intensifiers else "shifter_rules"
    if out:
        check_output(out, [database])
    found, notes = best_rules(database, table, limit if out else limit or _PRINTED_RULES)
    if out:
        say(f"Wrote {counted(write_table(found, out), 'rule')} to {out}.")
    elif not len(found):
        say("No rules were found. They take hundreds of reviews, both positive and negative.")
    else:
        title, columns = _RULE_LISTS[table]
        for number, (heading, rows) in enumerate(groupby(found.to_pylist(), title.format_map)):
            if number:
                say()
            say(heading)
            say_table(columns, ([row[name] for name in columns] for row in rows))
    note(notes)


@polarity.command()
@click.argument("text")
@options.as_json
@options.model
@options.database
def explain(text: str, as_json: bool, model: Path | None, database: Path) -> None:
    """Show each word and phrase of TEXT that counts, the rule that fired and what it added."""
    from polarity_rules.scoring.scorer import Scorer

    scorer = Scorer(options.model_source(model, database))
    found = scorer.explain(text)
    if as_json:
        say_json({**asdict(found), "notes": scorer.notes})
    else:
        mixed = ", mixed" if found.is_mixed else ""
        say(f"{found.label} ({found.score:+.2f}, {found.probability:.0%} positive{mixed}): {text}")
        rows = [
            (
                clue.word or clue.term,
                clue.prior_polarity,
                clue.rule,
                clue.contextual_polarity,
                clue.contribution,
            )
            for clue in found.clues
        ]
        if rows:
            say_table(["word", "prior", "rule", "in context", "adds"], rows)
    note(scorer.notes)
