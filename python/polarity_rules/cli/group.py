"""The group that every command joins."""

from pathlib import Path
from typing import Any

import click

from polarity_rules.postgres.address import SCHEME, Address


class PathOrServer(click.Path):
    """A path, or a server's address."""

    def __init__(self) -> None:
        super().__init__(path_type=Path, readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if isinstance(value, Address) else super().convert(value, param, ctx)


class _Group(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Hide any server's password first, since click's messages and ours quote arguments."""
        concealed: list[str] = []
        for argument in args:
            option, _, value = argument.partition("=")
            if option.startswith("--") and SCHEME.match(value):
                concealed += [option, Address(value)]
            else:
                concealed.append(Address(argument) if SCHEME.match(argument) else argument)
        return super().parse_args(ctx, concealed)


@click.group(
    cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="polarity-rules")
def polarity() -> None:
    """Learn from star ratings which contexts flip a sentiment word, and score text with them.

    \b
      polarity build reviews.csv
      polarity rules
      polarity explain "It used to be great"
    """
