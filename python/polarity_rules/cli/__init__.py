"""The `polarity` command. It parses options and prints; the work is done elsewhere.

Each module here adds its commands to the group. They import what they need when they run, so
that `--help` and dbt's start wait for nothing.
"""

import importlib
import os
import pkgutil
import sys

import click

from polarity_rules.cli.group import polarity
from polarity_rules.cli.process import prepared
from polarity_rules.errors import PolarityError
from polarity_rules.output import printable

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")


def main() -> None:
    """Run the command, and end any fault of the input or the machine with one line."""
    try:
        with prepared():
            polarity()
    except Exception as error:
        message = _message(error)
        if message is None or os.environ.get("POLARITY_DEBUG"):
            raise
        click.echo(f"Error: {printable(message)}", err=True)
        sys.exit(1)


def _message(error: Exception) -> str | None:
    if isinstance(error, PolarityError):
        return str(error)
    if isinstance(error, MemoryError):
        return "Out of memory. Nothing was changed."
    if isinstance(error, OSError):
        where = f": {error.filename}" if error.filename else ""
        return f"{error.strerror or error}{where}. Nothing was changed."
    import duckdb

    if isinstance(error, duckdb.Error):
        return f"{str(error).splitlines()[0].rstrip('.')}. Nothing was changed."
    return None
