"""Works on whole columns of cells, whatever type their file gave them."""

import json
from collections.abc import Callable
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

MISSING = {"", "-", "--", "na", "n/a", "#n/a", "<na>", "nan", "nat", "none", "null", "\\n"}
"""How exports write a missing rating, date or id. In a text column these are texts."""


def as_text(column: pa.Array) -> pa.Array:
    """Give any column as strings."""
    if column.type == pa.uuid() or pa.types.is_nested(column.type):
        return pa.array(map(_written, column.to_pylist()), pa.string())
    try:
        return column.cast(pa.string())
    except pa.ArrowException:
        return pa.array(map(_written, column.to_pylist()), pa.string())


def _written(value: object) -> str | None:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return None if value is None else str(value)


def trimmed(column: pa.Array) -> pa.Array:
    """Give a column as strings without padding, and null where it is blank."""
    cells = pc.utf8_trim_whitespace(as_text(column))
    return pc.if_else(pc.equal(cells, ""), None, cells)


def present(column: pa.Array) -> pa.Array:
    """Give a column trimmed, and null wherever it says that the value is missing."""
    cells = trimmed(column)
    return pc.if_else(pc.is_in(pc.ascii_lower(cells), pa.array(MISSING)), None, cells)


def has_words(column: pa.Array) -> bool:
    """Say whether any cell has a letter in it."""
    return bool(pc.any(pc.match_substring_regex(present(column), r"\pL")).as_py())


def each_distinct(cells: pa.Array, convert: Callable[[str], Any], kind: pa.DataType) -> pa.Array:
    """Convert a column of strings, calling Python once for each distinct value."""
    encoded = cells.dictionary_encode()
    return pa.array(map(convert, encoded.dictionary.to_pylist()), kind).take(encoded.indices)
