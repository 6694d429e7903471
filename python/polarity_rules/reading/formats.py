"""Finds files, tells each one's format from its content, and opens the tables in it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePath
from urllib.parse import unquote

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading.columnar import duckdb_table, parquet_table
from polarity_rules.reading.columns import review_fit
from polarity_rules.reading.delimited import delimited_tables
from polarity_rules.reading.header import listed, positions_of
from polarity_rules.reading.json_tables import json_tables
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.sources import (
    COMPRESSED_SUFFIX,
    Source,
    decode,
    from_path,
    members,
    unpacked,
)
from polarity_rules.reading.spreadsheets import sheet_tables
from polarity_rules.reading.table import Chunk, Fit, Fits, Table

JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
TABLE_SUFFIXES = {
    *JSON_SUFFIXES,
    *(".csv", ".tsv", ".tab", ".txt", ".parquet", ".pq", ".xlsx", ".xlsm", ".xls", ".ods"),
    *(".zip", ".tar", ".tgz"),
}
_HIDDEN = (".", "~$", "__MACOSX", "_temporary", "_delta_log", "_spark_metadata")
_WORKBOOK_PARTS = ("[Content_Types].xml", "mimetype")
_JSON_START = re.compile(r'\s*(\[\s*)*\{\s*"')
_MAGIC = re.compile(
    rb"(?P<parquet>PAR1)|(?P<xls>\xd0\xcf\x11\xe0)|(?P<zip>PK\x03\x04|PK\x05\x06)"
    rb"|(?P<duckdb>.{8}DUCK..\x00)|(?P<tar>.{257}ustar[\x00 ][0 ])",
    re.DOTALL,
)


def is_text(source: Source) -> bool:
    """Say whether a source is in none of the binary formats."""
    return not _MAGIC.match(source.head(264))


def find_files(paths: Iterable[Path]) -> list[Path]:
    """Give each file named and the review files under each folder, once each, in order."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise PolarityError(f"{path} does not exist.")
        under = (
            file for file in sorted(path.rglob("*")) if _may_hold_table(file.relative_to(path))
        )
        if not (files := list(filter(_is_table, under)) if path.is_dir() else [path]):
            raise PolarityError(f"{path} holds no CSV, TSV, JSON, Parquet, spreadsheet or archive.")
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def open_tables(
    path: Path, fit: Fit, encoding: str | None = None, table: str | None = None
) -> list[Table]:
    """Give the tables in a file: at least one."""
    if not (tables := _tables(from_path(path), fit, encoding, table)):
        raise PolarityError(f"{path} is empty: it holds no table.")
    return tables


def _tables(source: Source, fit: Fit, encoding: str | None, table: str | None) -> list[Table]:
    kind = (match := _MAGIC.match(source.head(264))) and match.lastgroup
    files = members(source, kind == "zip") if kind in ("zip", "tar") else []
    if kind == "xls" or (
        kind == "zip" and any(str(file.name) in _WORKBOOK_PARTS for file, _ in files)
    ):
        tables = sheet_tables(source, sum(size for _, size in files), fit, table)
    elif kind in ("zip", "tar"):
        if source.is_in_archive:
            raise PolarityError(f"{source.label} is an archive inside an archive; unpack it first.")
        wanted = (unpacked(file) for file, _ in files if _may_hold_table(file.name))
        found = [(file.name, at) for file in wanted for at in _tables(file, fit, encoding, table)]
        tables = [at for name, at in found if _is_wanted(at, name, fit)] or [at for _, at in found]
        if skipped := [str(name) for name, at in found if at not in tables]:
            tables[0].notes.append(f"skipped {listed(skipped)}, with none of the columns needed")
    elif kind == "parquet":
        tables = [parquet_table(source)]
    elif kind == "duckdb" and source.path:
        tables = [duckdb_table(source.path, fit, table)]
    else:
        text = decode(source, encoding)
        is_json = source.name.suffix.lower() in JSON_SUFFIXES or _JSON_START.match(text.head(4096))
        tables = json_tables(text, fit) if is_json else delimited_tables(text, fit)
        if tables and not encoding and not text.encoding.lower().startswith("utf"):
            tables[0].notes.append(
                f"read as {text.encoding}; if letters look wrong, give --encoding"
            )
    return [_with_partitions(at, source.name) for at in tables]


def _may_hold_table(name: PurePath) -> bool:
    """Say whether a name within a folder or archive is a data file's, and not hidden or a lock."""
    if any(part.startswith(_HIDDEN) for part in name.parts):
        return False
    return PurePath(COMPRESSED_SUFFIX.sub("", name.name.lower())).suffix in TABLE_SUFFIXES


def _is_table(path: Path) -> bool:
    """Tell a table that Excel saved as .txt from a README.txt."""
    if not path.is_file() or path.suffix.lower() != ".txt":
        return path.is_file()
    fit = review_fit(ReadOptions())
    return any(_is_wanted(table, path, fit) for table in _tables(from_path(path), fit, None, None))


def _is_wanted(table: Table, name: PurePath, fit: Fit) -> bool:
    """Say whether a table that the user did not name has any of the columns looked for."""
    # A README.txt may start with a heading such as "Reviews".
    is_prose = name.suffix.lower() == ".txt" and len(table.columns) == 1
    return not is_prose and fit(table.columns) >= Fits.PARTLY


def _with_partitions(table: Table, path: PurePath) -> Table:
    """Add a column for each folder such as `app_id=one` that the file is in."""
    folders = takewhile(lambda folder: "=" in folder[1:], reversed(path.parts[:-1]))
    partitions = {
        name: None if value == "__HIVE_DEFAULT_PARTITION__" else value
        for name, value in (map(unquote, folder.split("=", 1)) for folder in folders)
        if not positions_of(name, table.columns)
    }
    if not partitions:
        return table
    values = dict(enumerate(partitions.values(), len(table.columns)))

    def read(positions: Sequence[int]) -> Iterator[Chunk]:
        own = [place for place in positions if place not in values] or [0]
        for lines, columns, damage in table.read(own):
            cells = dict(zip(own, columns, strict=True))
            for place, value in values.items():
                cells[place] = pa.repeat(pa.scalar(value, pa.string()), len(lines))
            yield Chunk(lines, [cells[place] for place in positions], damage)

    return replace(table, columns=[*table.columns, *partitions], read=read)
