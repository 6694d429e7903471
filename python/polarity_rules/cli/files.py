"""The commands that find scores, themes and aspects in a file of new text."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from polarity_rules.cli import options
from polarity_rules.cli.group import polarity
from polarity_rules.cli.terminal import note, progress, say
from polarity_rules.output import check_output, counted

if TYPE_CHECKING:
    from polarity_rules.scoring.files import Scored, Texts
    from polarity_rules.scoring.model import Model

_files = options.combined(
    click.argument("file", type=options.PATH),
    click.option(
        "--out", type=options.PATH, required=True, help="A .csv, .parquet or .jsonl file."
    ),
)
_shared = options.combined(options.model, options.database, options.text, options.keep)


@polarity.command()
@_files
@click.option("--no-explanation", is_flag=True, help="Leave that column out, which is quicker.")
@_shared
def score(no_explanation: bool, **given: Any) -> None:
    """Score each row of FILE, with an explanation. The database is not changed."""
    from polarity_rules.scoring.files import score_file

    _write(partial(score_file, explained=not no_explanation), "row", **given)


@polarity.command()
@_files
@_shared
def themes(**given: Any) -> None:
    """Write each statement in FILE, with its kind and theme. The database is not changed."""
    from polarity_rules.scoring.statements import write_statements

    _write(write_statements, "statement", **given)


@polarity.command()
@_files
@_shared
def aspects(**given: Any) -> None:
    """Write each mention of an aspect in FILE, with its polarity. The database is not changed."""
    from polarity_rules.scoring.mentions import write_mentions

    _write(write_mentions, "mention", **given)


def _write(
    write: Callable[["Model", "Texts", Path], "Scored"],
    noun: str,
    file: Path,
    out: Path,
    model: Path | None,
    database: Path,
    **given: Any,
) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from polarity_rules.reading import find_files
    from polarity_rules.scoring.files import Texts
    from polarity_rules.scoring.model import open_model

    inputs = [database, *filter(None, [model]), *find_files([file])]
    # DuckDB does these two while Python opens the file.
    with progress() as step, ThreadPoolExecutor(1) as pool:
        checked = pool.submit(check_output, out, inputs)
        chosen = pool.submit(open_model, options.model_source(model, database))
        texts = Texts(file, options.read_options(given), step)
        checked.result()
        found = write(chosen.result(), texts, out)
    wrote = f"Wrote {counted(found.labels.total(), noun)} to {out}"
    counts = ", ".join(
        f"{rows:,} {name or 'of no kind'}" for name, rows in found.labels.most_common()
    )
    say(f"{wrote}: {counts}." if counts else f"{wrote}.")
    note(found.notes)
