"""Read the seeds that hold users' words just as their files are read.

dbt's own reader takes `null` for no value, and cannot spell a word as the tokenizer does.
"""

from collections.abc import Mapping
from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import mark_changed, read_settings
from polarity_rules.languages import get_language
from polarity_rules.loading import aspect_edits, overrides, tagging
from polarity_rules.project.layout import PROJECT

READERS = {"overrides": overrides, "aspects": aspect_edits}


def store(connection: Connection, paths: Mapping[str, str | None] = {}) -> None:
    """Fill the source of each seed, from the path under its name or else from our own seed."""
    language = get_language(read_settings(connection)["language"])
    for name, reader in READERS.items():
        rows = reader.read(Path(paths.get(name) or PROJECT / "seeds" / f"{name}.csv"))
        listing = f"from seed_{name} order by all"
        before = connection.execute(listing).fetchall()
        if rows or before:
            entries = tagging.stored_entries(connection)
            reader.store(connection, rows, language, entries, f"seed_{name}")
            if connection.execute(listing).fetchall() != before:
                mark_changed(connection)
