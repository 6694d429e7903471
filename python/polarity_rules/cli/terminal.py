"""Print to a terminal. Everything passes through `printable`, since reviews may hold escapes."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click

from polarity_rules.output import printable
from polarity_rules.progress import Progress

_SECONDS_BETWEEN_LINES = 10


def say(line: str = "") -> None:
    """Print a line of results."""
    click.echo(printable(line))


def note(notes: Iterable[str]) -> None:
    """Print remarks apart from the results, so that those can be piped."""
    for line in notes:
        click.echo(f"Note: {printable(line)}", err=True)


def say_json(value: object) -> None:
    """Print JSON, with anything that a terminal could act on escaped."""
    for line in json.dumps(value, indent=2, ensure_ascii=False).split("\n"):
        say("".join(each if _shown(each) == each else json.dumps(each)[1:-1] for each in line))


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows in columns, with numbers to the right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    values = list(rows)
    table = Table(box=None, padding=(0, 0, 0, 2))
    for column, name in enumerate(header):
        is_number = any(isinstance(row[column], int | float) for row in values)
        table.add_column(Text(_shown(name)), justify="right" if is_number else "left")
    for row in values:
        table.add_row(*(Text(_cell(value)) for value in row))
    # A row stays on one line however narrow the terminal, so that it can be piped.
    for line in Console(width=sys.maxsize).render_lines(table, pad=False):
        say("".join(segment.text for segment in line).rstrip())


@contextmanager
def progress() -> Iterator[Progress]:
    """Show the current step: in place on a terminal, and now and then in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        with Console(stderr=True).status("Starting", spinner="line") as status:
            yield lambda step: status.update(Text(printable(step)))
        return
    last = time.monotonic()

    def log(step: str) -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            click.echo(f"{printable(step)} ...", err=True)
            last = time.monotonic()

    yield log


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else _shown(str(value or "-"))


def _shown(text: str) -> str:
    """Give text as it will appear: with escapes for what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    return printable(text).encode(encoding, "backslashreplace").decode(encoding)
