"""Works on whole columns of cells, whatever type their file gave them."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

MISSING = {"", "-", "--", "na", "n/a", "#n/a", "<na>", "nan", "nat", "none", "null", "\\n"}
"""How exports write a missing rating, date or id. In a text column these are texts."""
_FILLERS = {"no negative", "no positive", "there are no comments available for this review"}
"""What Booking.com writes for the half of a review that a guest left empty."""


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


def joined(columns: Sequence[pa.Array]) -> pa.Array:
    """Give one column of text as typed, or several a line apart, less any that says nothing."""
    if len(columns) == 1:
        return as_text(columns[0])
    text = pa.nulls(len(columns[0]), pa.string())
    for column in map(trimmed, columns):
        is_empty = pc.is_in(pc.ascii_lower(column), pa.array(MISSING | _FILLERS))
        part = pc.if_else(is_empty, None, column)
        text = pc.coalesce(pc.binary_join_element_wise(text, part, "\n"), text, part)
    return text


def id_in_link(column: pa.Array) -> pa.Array:
    """Give the review's id from each link that has one, as the Play Console's do."""
    found = pc.extract_regex(as_text(column), r"(?i)[?&#]review_?id=(?P<id>[^&#\s]+)")
    return pc.replace_substring(pc.struct_field(found, "id"), "%3A", ":")


def has_values(column: pa.Array) -> bool:
    """Say whether any cell is not missing."""
    return bool(present(column).null_count < len(column))


def each_distinct(cells: pa.Array, convert: Callable[[str], Any], kind: pa.DataType) -> pa.Array:
    """Convert a column of strings, calling Python once for each distinct value."""
    encoded = cells.dictionary_encode()
    return pa.array(map(convert, encoded.dictionary.to_pylist()), kind).take(encoded.indices)
