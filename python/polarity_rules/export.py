"""Write the public tables to a folder, in an order that does not depend on how they were loaded."""

from dataclasses import dataclass
from pathlib import Path

from polarity_rules.database.catalog import LOADER_TABLES, table_names
from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.database.results import learning
from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, write_table
from polarity_rules.progress import Progress, silent
from polarity_rules.project.layout import public_models

# These numbers follow the order of loading, and mean nothing outside their database.
_STABLE_ROWS = (
    "select columns(lambda name: name not in ('review_key', 'code')) from {} order by all"
)
_BATCH_ROWS = 65_536


@dataclass(frozen=True)
class Export:
    """How many rows went into each file, and what a reader of them should be told."""

    row_counts: dict[Path, int]
    notes: list[str]


def export(database: Path, folder: Path, suffix: str, progress: Progress = silent) -> Export:
    """Write each public table that exists to a file named after it."""
    with open_for_work(database) as (connection, _):
        is_built, notes = learning(connection, database)
        if not is_built:
            notes = [f"{database} is not built yet. `polarity build` makes the other tables."]
        tables = sorted(table_names(connection) & {*LOADER_TABLES, *public_models()})
        files = [folder / f"{table}{suffix}" for table in tables]
        _prepare(folder, files, [database, *_loaded_files(connection)])
        row_counts = {}
        for table, file in zip(tables, files, strict=True):
            progress(f"Writing {file.name}")
            rows = connection.sql(_STABLE_ROWS.format(table))
            row_counts[file] = write_table(rows.to_arrow_reader(_BATCH_ROWS), file)
    return Export(row_counts, notes)


def _loaded_files(connection: Connection) -> set[Path]:
    names = connection.execute(
        """
        select file from review_files
        union select file from load_rejects
        union select value from settings where name = 'lexicon'
        """
    ).fetchall()
    # A name may end in the #table that was read from the file.
    return {Path(path) for (name,) in names for path in (name, name.rsplit("#", 1)[0])}


def _prepare(folder: Path, files: list[Path], protected: list[Path]) -> None:
    """Check every file before the first is written, so that a refusal leaves all as they were."""
    if folder.exists() and not folder.is_dir():
        raise PolarityError(f"{folder} is not a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        try:
            check_output(file, protected)
        except PolarityError as error:
            raise PolarityError(
                f"Exporting to {folder} would overwrite {file}, which is not an earlier export. "
                "Choose another folder."
            ) from error
