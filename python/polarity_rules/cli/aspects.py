"""The command that finds aspects in new text."""

from pathlib import Path
from typing import Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import counted, note, progress, say
from polarity_rules.output import check_output


@polarity.command()
@click.argument("file", type=options.PATH)
@click.option("--out", type=options.PATH, required=True, help="A .csv, .parquet or .jsonl file.")
@options.model
@options.database
@options.text
@options.keep
def aspects(file: Path, out: Path, model: Path | None, database: Path, **given: Any) -> None:
    """Write each mention of an aspect in FILE, with its polarity. The database is not changed."""
    from polarity_rules.reading import find_files
    from polarity_rules.scoring.files import Texts
    from polarity_rules.scoring.mentions import write_mentions
    from polarity_rules.scoring.model import open_model

    check_output(out, [database, *filter(None, [model]), *find_files([file])])
    with progress() as step:
        texts = Texts(file, options.read_options(given), step)
        found = write_mentions(open_model(options.model_source(model, database)), texts, out)
    wrote = f"Wrote {counted(found.labels.total(), 'mention')} to {out}"
    polarities = ", ".join(f"{rows:,} {name}" for name, rows in found.labels.most_common())
    say(f"{wrote}: {polarities}." if polarities else f"{wrote}.")
    note(found.notes)
