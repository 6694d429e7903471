"""Remember which encoder a database's themes are to be found with."""

import re
from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.errors import PolarityError

NONE, AUTO = "none", "auto"
_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def choose_encoder(connection: Connection, typed: str | None) -> None:
    """Store a choice. With none, the last one stands."""
    if not typed:
        return
    if typed.lower() in (NONE, AUTO):
        typed = typed.lower()
    elif Path(typed).expanduser().is_dir():
        typed = str(Path(typed).expanduser().resolve())
    elif not _HUB_NAME.fullmatch(typed):
        raise PolarityError(
            f"The encoder {typed!r} is neither a folder nor the name of a model on the Hugging "
            "Face hub."
        )
    if typed != read_settings(connection).get("encoder"):
        write_settings(connection, encoder=typed)
        mark_changed(connection)
