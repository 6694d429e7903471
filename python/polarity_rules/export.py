"""Write the public tables to a folder, in an order that does not depend on how they were loaded."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from polarity_rules.database.catalog import LOADER_TABLES, table_names
from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.database.results import check
from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, replacing, write_table
from polarity_rules.progress import Progress, silent
from polarity_rules.project.layout import public_models

PRIVATE_COLUMNS = ("review_key", "code")
"""These numbers follow the order of loading, and mean nothing outside their database."""
BATCH_ROWS = 65_536
_STABLE_ROWS = f"select columns(lambda name: name not in {PRIVATE_COLUMNS}) from {{}} order by all"
MANIFEST = ".polarity-export.json"
"""Holds the checksum of each file that an export wrote. No other file is overwritten."""


@dataclass(frozen=True)
class Export:
    """How many rows went into each file or table, and what a reader of them should be told."""

    row_counts: dict[str, int]
    notes: list[str]


def export(database: Path, folder: Path, suffix: str, progress: Progress = silent) -> Export:
    """Write each public table that exists to a file named after it."""
    with open_for_work(database) as (connection, _):
        tables, notes = public_tables(connection, database)
        files = [folder / f"{table}{suffix}" for table in tables]
        written = _prepare(folder, files, database)
        row_counts = {}
        for table, file in zip(tables, files, strict=True):
            progress(f"Writing {file.name}")
            rows = connection.sql(_STABLE_ROWS.format(table))
            row_counts[file.name] = write_table(rows.to_arrow_reader(BATCH_ROWS), file)
            written[file.name] = _checksum(file)
            with replacing(folder / MANIFEST) as manifest:
                manifest.write_text(json.dumps(written, indent=2, sort_keys=True) + "\n")
    return Export(row_counts, notes)


def public_tables(connection: Connection, database: Path) -> tuple[list[str], list[str]]:
    """Give the project's public tables that a database has, and notes on their state."""
    tables = sorted(table_names(connection) & {*LOADER_TABLES, *public_models()})
    built = [table for table in tables if table not in LOADER_TABLES]
    notes = check(connection, database, *built)
    if not built:
        notes = [f"{database} is not built yet. `polarity build` makes the other tables."]
    return tables, list(notes)


def _prepare(folder: Path, files: list[Path], database: Path) -> dict[str, str]:
    """Check every file before the first is written, and give the checksums of earlier exports."""
    if folder.exists() and not folder.is_dir():
        raise PolarityError(f"{folder} is not a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        written = dict(json.loads((folder / MANIFEST).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        written = {}
    for file in filter(Path.exists, files):
        refusal = f"Exporting to {folder} would overwrite {file}, which"
        if not file.is_file() or written.get(file.name) != _checksum(file):
            raise PolarityError(
                f"{refusal} is not as an earlier export left it. Move it, or choose another folder."
            )
        try:
            check_output(file, [database])
        except PolarityError as error:
            raise PolarityError(f"{refusal} was loaded. Choose another folder.") from error
    return written


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
