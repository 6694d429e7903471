"""Tells a file's format from its content, and opens the tables in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePath
from urllib.parse import unquote

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits
from polarity_rules.reading.columnar import duckdb_table, parquet_table
from polarity_rules.reading.delimited import delimited_tables
from polarity_rules.reading.header import listed, positions_of
from polarity_rules.reading.json_tables import json_tables
from polarity_rules.reading.sources import (
    COMPRESSED_SUFFIX,
    Source,
    decode,
    from_path,
    from_tar,
    from_zip,
    zip_entries,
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
_JSON_START = re.compile(r'\s*(\[\s*)*\{\s*"')
_MAGIC = re.compile(
    rb"(?P<parquet>PAR1)|(?P<xls>\xd0\xcf\x11\xe0)|(?P<zip>PK\x03\x04|PK\x05\x06)"
    rb"|(?P<duckdb>.{8}DUCK..\x00)|(?P<tar>.{257}ustar[\x00 ][0 ])",
    re.DOTALL,
)


def may_hold_table(name: PurePath) -> bool:
    """Say whether a name within a folder or archive is a data file's, and not hidden or a lock."""
    if any(part.startswith(_HIDDEN) for part in name.parts):
        return False
    return PurePath(COMPRESSED_SUFFIX.sub("", name.name.lower())).suffix in TABLE_SUFFIXES


def is_wanted(table: Table, name: PurePath, fit: Fit) -> bool:
    """Say whether a table that the user did not name has any of the columns looked for."""
    # A README.txt may start with a heading such as "Reviews".
    is_prose = name.suffix.lower() == ".txt" and len(table.columns) == 1
    return not is_prose and fit(table.columns) >= Fits.PARTLY


def open_tables(
    path: Path, fit: Fit, encoding: str | None = None, table: str | None = None
) -> list[Table]:
    """Give the tables in a file: at least one."""
    tables = tables_in(from_path(path), fit, encoding, table)
    if not tables:
        raise PolarityError(f"{path} is empty: it holds no table.")
    return tables


def is_text(source: Source) -> bool:
    """Say whether a source is in none of the binary formats."""
    return _binary_format(source) is None


def _binary_format(source: Source) -> str | None:
    match = _MAGIC.match(source.head(264))
    return match.lastgroup if match else None


def tables_in(source: Source, fit: Fit, encoding: str | None, table: str | None) -> list[Table]:
    """Give the tables in a source; none if it is blank."""
    return [_with_partitions(found, source.name) for found in _tables(source, fit, encoding, table)]


def _tables(source: Source, fit: Fit, encoding: str | None, table: str | None) -> list[Table]:
    match _binary_format(source):
        case "parquet":
            return [parquet_table(source)]
        case "xls":
            return sheet_tables(source, fit, table)
        case "zip":
            return _zip_tables(source, fit, encoding, table)
        case "tar":
            return _member_tables(source, from_tar(source, may_hold_table), fit, encoding, table)
        case "duckdb" if source.path:
            return [duckdb_table(source.path, fit, table)]

    text = decode(source, encoding)
    is_json = source.name.suffix.lower() in JSON_SUFFIXES or _JSON_START.match(text.head(4096))
    tables = json_tables(text, fit) if is_json else delimited_tables(text, fit)
    if tables and not encoding and not text.encoding.lower().startswith("utf"):
        tables[0].notes.append(f"read as {text.encoding}; if letters look wrong, give --encoding")
    return tables


def _zip_tables(source: Source, fit: Fit, encoding: str | None, table: str | None) -> list[Table]:
    entries = zip_entries(source)
    if {"[Content_Types].xml", "mimetype"} & {entry.filename for entry in entries}:
        if sum(entry.file_size for entry in entries) > limits.MAX_WORKBOOK_BYTES:
            raise PolarityError(
                f"{source.label} is over the limit of {limits.MAX_WORKBOOK_BYTES // limits.MB} MB "
                "for a decompressed workbook; save it as CSV."
            )
        return sheet_tables(source, fit, table)
    wanted = [entry for entry in entries if may_hold_table(PurePath(entry.filename))]
    return _member_tables(source, [from_zip(source, at) for at in wanted], fit, encoding, table)


def _member_tables(
    archive: Source, members: list[Source], fit: Fit, encoding: str | None, table: str | None
) -> list[Table]:
    if archive.is_in_archive:
        raise PolarityError(f"{archive.label} is an archive inside an archive; unpack it first.")
    tables = [(at.name, found) for at in members for found in tables_in(at, fit, encoding, table)]
    kept = [found for name, found in tables if is_wanted(found, name, fit)]
    if not kept:
        return [found for _, found in tables]
    if skipped := [str(name) for name, found in tables if found not in kept]:
        kept[0].notes.append(f"skipped {listed(skipped)}, with none of the columns needed")
    return kept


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
