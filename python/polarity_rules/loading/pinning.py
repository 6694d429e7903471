"""Pin a saved model in a database, so that builds score with it and learn nothing."""

import hashlib
from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.loading import word_files
from polarity_rules.model_file import read_model


def pin(connection: Connection, path: Path, *, by_var: bool = False) -> None:
    """Put a model file in place of any that is pinned. The same file again changes nothing."""
    digest = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
    if digest != read_settings(connection).get("model_digest"):
        rows = read_model(path)
        replace_rows(connection, "pinned_model", **{name: rows[name] for name in rows.column_names})
        mark_changed(connection, retagged=True)
    write_settings(
        connection,
        model_file=path.resolve(),
        model_digest=digest,
        model_pinned_by="var" if by_var else "option",
    )


def notes(connection: Connection) -> list[str]:
    """Say that a model is pinned, if one is, and what then has no effect."""
    if not (path := read_settings(connection).get("model_file")):
        return []
    note = f"The model {Path(path).name} is pinned, so nothing is learned."
    if word_files.are_in_use(connection):
        note += " It has the overrides and edits that it was learned with, and takes no others."
    return [note]


def unpin(connection: Connection, *, by_var: bool = False) -> None:
    """Have builds learn again. A missing var undoes only what the var did."""
    pinned_by = read_settings(connection).get("model_pinned_by")
    if pinned_by and (pinned_by == "var" or not by_var):
        connection.execute("delete from pinned_model; delete from settings where name ^@ 'model_'")
        mark_changed(connection, retagged=True)
