"""Reads small tables by column name: overrides, lexicons and labelled examples."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.reading.formats import open_tables
from polarity_rules.reading.header import position_of, positions_of
from polarity_rules.reading.records import TOO_FEW_FIELDS
from polarity_rules.reading.table import Fits, Table
from polarity_rules.reading.values import as_text

NamedRow = tuple[int, dict[str, str | None]]


def read_rows(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), encoding: str | None = None
) -> Iterator[NamedRow]:
    """Give each row's line and its cells as typed; None for an empty cell or an absent column."""
    for table in tables_with(path, required, encoding):
        yield from named_rows(table, required, optional)


def tables_with(path: Path, required: Sequence[str], encoding: str | None = None) -> list[Table]:
    """Open a file's tables, taking for the header the row that has most of some names."""

    def fit(names: Sequence[str]) -> int:
        found = sum(bool(positions_of(name, names)) for name in required)
        return Fits.FULLY if found == len(required) else min(found, Fits.PARTLY - 1)

    return open_tables(path, fit, encoding)


def named_rows(
    table: Table, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[NamedRow]:
    """Give the rows of an open table, as `read_rows` does."""
    absent = dict.fromkeys([*required, *optional])
    for lines, batch in named_batches(table, required, optional):
        yield from zip(lines.to_pylist(), (absent | row for row in batch.to_pylist()), strict=True)


def named_batches(
    table: Table, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[tuple[pa.Array, pa.RecordBatch]]:
    """Give the lines and the cells of some columns, as text. Refuse a damaged row."""
    names = [*required, *(name for name in optional if positions_of(name, table.columns))]
    positions = [position_of(name, table) for name in names]
    for lines, columns, damage in table.read(positions):
        cells = [pc.if_else(pc.equal(text, ""), None, text) for text in map(as_text, columns)]
        for row in pc.indices_nonzero(damage.is_valid()).to_pylist():
            # People leave the last, optional cells off a row that they type.
            is_whole = all(column[row].is_valid for column in cells[: len(required)])
            if not (is_whole and damage[row].as_py().startswith(TOO_FEW_FIELDS)):
                raise PolarityError(f"{table.label}, line {lines[row]}: {damage[row]}.")
        yield lines, pa.record_batch(dict(zip(names, cells, strict=True)))
