"""What a database has learned, and whether that is still true of its reviews."""

from pathlib import Path
from typing import NamedTuple

from polarity_rules.database.catalog import table_names
from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError

_FALLBACK = "so scores come from the lexicon and the listed negators"
NO_DATABASE_NOTE = f"Nothing was learned: there is no database, {_FALLBACK}."


class Learning(NamedTuple):
    """Whether the learned tables exist, and what a user of them should be told."""

    is_built: bool
    notes: list[str]


def learning(connection: Connection, name: Path) -> Learning:
    """Look at an open database. Refuse one whose learned tables are in another spelling."""
    if "learning_summary" not in table_names(connection):
        return Learning(False, [f"Nothing was learned: {name} is not built yet, {_FALLBACK}."])
    settings = read_settings(connection)
    ((revision, positive, negative),) = connection.execute(
        "select revision, positive_reviews, negative_reviews from learning_summary"
    ).fetchall()
    if revision < int(settings.get("retagged_revision", 0)):
        raise PolarityError(
            f"The language or lexicon of {name} has changed since it was built. "
            "Run `polarity build`."
        )
    notes = []
    if not (positive and negative):
        lacking = "negative" if positive else "positive" if negative else "rated"
        notes.append(f"Nothing was learned: there are no {lacking} reviews, {_FALLBACK}.")
    if revision < int(settings["revision"]):
        notes.append(f"{name} has changed since it was built. `polarity build` learns again.")
    return Learning(True, notes)
