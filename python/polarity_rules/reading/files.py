"""Expands the paths that a user gives into review files."""

from collections.abc import Iterable
from pathlib import Path

from polarity_rules.errors import PolarityError
from polarity_rules.reading.columns import review_fit
from polarity_rules.reading.formats import is_wanted, may_hold_table, tables_in
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.sources import from_path


def find_files(paths: Iterable[Path]) -> list[Path]:
    """Give each file named and the review files under each folder, once each, in order."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise PolarityError(f"{path} does not exist.")
        for file in _files_under(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _files_under(folder: Path) -> list[Path]:
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if may_hold_table(path.relative_to(folder)) and path.is_file() and not _is_prose(path)
    ]
    if not files:
        raise PolarityError(f"{folder} holds no CSV, TSV, JSON, Parquet, spreadsheet or archive.")
    return files


def _is_prose(path: Path) -> bool:
    """Tell a README.txt from a table that Excel saved as .txt."""
    if path.suffix.lower() != ".txt":
        return False
    fit = review_fit(ReadOptions())
    tables = tables_in(from_path(path), fit, None, None)
    return not any(is_wanted(table, path, fit) for table in tables)
