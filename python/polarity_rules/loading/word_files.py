"""Store the tables in which users name words: overrides, aspects and themes, as files or as seeds.

A seed is read here, just as a file is. dbt's own reader takes `null` for no value, and cannot
spell a word as the tokenizer does.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.languages import get_language
from polarity_rules.loading import aspect_edits, overrides, tagging, theme_edits
from polarity_rules.loading.staging import file_name
from polarity_rules.project.layout import PROJECT

_READERS = {"overrides": overrides, "aspects": aspect_edits, "theme_edits": theme_edits}

WordFiles = dict[str, tuple[Path, list[Any]]]


def read(**paths: Path | None) -> WordFiles:
    """Read and check the files that were given, by kind."""
    return {kind: (path, _READERS[kind].read(path)) for kind, path in paths.items() if path}


def store_files(connection: Connection, files: WordFiles) -> None:
    """Store new files, and spell those that are remembered as the language now does."""
    for kind, reader in _READERS.items():
        if kind in files:
            path, rows = files[kind]
            write_settings(connection, **{f"{kind}_file": file_name(path)})
        else:
            rows = reader.stored(connection)
        _store(connection, kind, f"stored_{kind}", rows)


def store_seeds(connection: Connection, paths: Mapping[str, str] = {}) -> None:
    """Store each kind's seed, which is our own unless another's path is given."""
    for kind, reader in _READERS.items():
        rows = reader.read(Path(paths.get(kind) or PROJECT / "seeds" / f"{kind}.csv"))
        _store(connection, kind, f"seed_{kind}", rows)


def are_in_use(connection: Connection) -> bool:
    """Tell whether any file or seed has a row."""
    tables = (f"{origin}_{kind}" for origin in ("stored", "seed") for kind in _READERS)
    return any(count(connection, f"select count(*) from {table}") for table in tables)


def _store(connection: Connection, kind: str, table: str, rows: list[Any]) -> None:
    listing = f"from {table} order by all"
    before = connection.execute(listing).fetchall()
    if rows or before:
        language = get_language(read_settings(connection)["language"])
        _READERS[kind].store(connection, rows, language, tagging.stored_entries(connection), table)
        if connection.execute(listing).fetchall() != before:
            mark_changed(connection)
