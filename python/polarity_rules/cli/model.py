"""The commands that freeze a model, and compare two."""

from itertools import groupby
from pathlib import Path

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, say, say_table
from polarity_rules.output import check_output, counted, write_table

_TITLES = {
    "setting": "Settings",
    "theme": "Themes, with the least similarity that each takes",
    "theme_merge": "Themes that were merged",
    "rule": "Rules, with their multipliers",
    "word": "Words",
    "stem": "Stems",
    "negated": "Words under a negator",
    "phrase": "Phrases",
    "negated_phrase": "Phrases under a negator",
    "aspect": "Aspects",
}


@polarity.group()
def model() -> None:
    """Save what was learned as a file, or compare two such files."""


@model.command()
@click.argument("file", type=options.PATH)
@options.database
def save(file: Path, database: Path) -> None:
    """Write all that scoring needs to FILE, a sorted CSV that holds no review."""
    from polarity_rules.scoring.model import save_model

    count, notes = save_model(database, file)
    say(f"Wrote {count:,} entries to {file}. `--model {file}` scores with them.")
    note(notes)


@model.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=15,
    show_default=True,
    metavar="N",
    help="The most changes to print of each kind.",
)
@click.option("--out", type=options.PATH, help="Write every change to a .csv or .parquet file.")
def diff(old: Path, new: Path, limit: int, out: Path | None) -> None:
    """List what was added, dropped, reversed or moved much, most important first.

    OLD and NEW are saved models, or databases.
    """
    from polarity_rules.scoring.model import open_model
    from polarity_rules.scoring.model_diff import changes

    models = open_model(old), open_model(new)
    found = changes(*models)
    if out:
        check_output(out, [old, new])
        say(f"Wrote {counted(write_table(found, out), 'change')} to {out}.")
    elif not len(found):
        say("No theme, rule, word, phrase or aspect has changed much.")
    else:
        for number, (kind, group) in enumerate(groupby(found.to_pylist(), lambda row: row["kind"])):
            rows = list(group)
            if number:
                say()
            more = f", of which {limit} are shown" if len(rows) > limit else ""
            say(f"{_TITLES[kind]}: {counted(len(rows), 'change')}{more}")
            names = [
                "change",
                "old_weight",
                "new_weight",
                "old_note",
                "new_note",
                "support",
                "entry",
            ]
            names = [name for name in names if any(row[name] is not None for row in rows)]
            header = [name.removesuffix("_weight").replace("_note", " as") for name in names]
            say_table(header, ([row[name] for name in names] for row in rows[:limit]))
    note(line for each in models for line in each.notes)
