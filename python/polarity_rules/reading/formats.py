"""Tells a file's format from its content, and opens the tables in it."""

import re
from pathlib import Path, PurePath

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits
from polarity_rules.reading.columnar import duckdb_table, parquet_table
from polarity_rules.reading.delimited import delimited_tables
from polarity_rules.reading.header import listed
from polarity_rules.reading.json_tables import json_tables
from polarity_rules.reading.sources import Source, decode, from_path, from_zip, zip_entries
from polarity_rules.reading.spreadsheets import sheet_tables
from polarity_rules.reading.table import Fit, Fits, Table

JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
TABLE_SUFFIXES = {
    *JSON_SUFFIXES,
    *(".csv", ".tsv", ".tab", ".txt", ".parquet", ".pq", ".xlsx", ".xlsm", ".xls", ".ods", ".zip"),
}
_JSON_START = re.compile(r'\s*(\[\s*)*\{\s*"')
_MAGIC = re.compile(
    rb"(?P<parquet>PAR1)|(?P<xls>\xd0\xcf\x11\xe0)|(?P<zip>PK\x03\x04|PK\x05\x06)"
    rb"|(?P<duckdb>.{8}DUCK..\x00)",
    re.DOTALL,
)


def may_hold_table(name: PurePath) -> bool:
    """Say whether a name within a folder or zip is a data file's, and not hidden or a lock."""
    if any(part.startswith((".", "~$", "__MACOSX")) for part in name.parts):
        return False
    return PurePath(name.name.lower().removesuffix(".gz")).suffix in TABLE_SUFFIXES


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
    match = _MAGIC.match(source.head(16))
    return match.lastgroup if match else None


def tables_in(source: Source, fit: Fit, encoding: str | None, table: str | None) -> list[Table]:
    """Give the tables in a source; none if it is blank."""
    match _binary_format(source):
        case "parquet":
            return [parquet_table(source)]
        case "xls":
            return sheet_tables(source, fit, table)
        case "zip":
            return _zip_tables(source, fit, encoding, table)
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
    if source.path is None:
        raise PolarityError(f"{source.label} is an archive inside an archive; unpack it first.")
    members = [
        (entry.filename, found)
        for entry in entries
        if may_hold_table(PurePath(entry.filename))
        for found in tables_in(from_zip(source, entry), fit, encoding, table)
    ]
    kept = [found for name, found in members if is_wanted(found, PurePath(name), fit)]
    if not kept:
        return [found for _, found in members]
    if skipped := [name for name, found in members if found not in kept]:
        kept[0].notes.append(f"skipped {listed(skipped)}, with none of the columns needed")
    return kept
