"""Reads small tables by column name: overrides, lexicons and labelled examples."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from polarity_rules.errors import PolarityError
from polarity_rules.reading.columns import review_fit
from polarity_rules.reading.formats import open_tables
from polarity_rules.reading.header import normalized, position_of, positions_of
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.records import TOO_FEW_FIELDS
from polarity_rules.reading.table import Fits, Table
from polarity_rules.reading.values import as_text

NamedRow = tuple[int, dict[str, str | None]]


def read_rows(
    path: Path, required: Sequence[str], optional: Sequence[str] = (), encoding: str | None = None
) -> Iterator[NamedRow]:
    """Give each row's line and its cells as typed; None for an empty cell or an absent column."""

    def fit(names: Sequence[str]) -> int:
        found = sum(bool(positions_of(name, names)) for name in required)
        if found < len(required):
            return min(found, Fits.PARTLY - 1)
        complete = all(positions_of(name, names) for name in optional)
        return Fits.FULLY - (not complete)

    for table in open_tables(path, fit, encoding):
        yield from named_rows(table, required, optional)


def named_rows(
    table: Table, required: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[NamedRow]:
    """Give the rows of an open table, as `read_rows` does."""
    names = [*required, *(name for name in optional if positions_of(name, table.columns))]
    for chunk in table.read([position_of(name, table) for name in names]):
        columns = [as_text(column).to_pylist() for column in chunk.columns]
        for line, damage, *cells in zip(
            chunk.lines.to_pylist(), chunk.damage.to_pylist(), *columns, strict=True
        ):
            # People leave the last, optional cells off a row that they type.
            if damage and (not damage.startswith(TOO_FEW_FIELDS) or None in cells[: len(required)]):
                raise PolarityError(f"{table.label}, line {line}: {damage}.")
            row = {name: cell or None for name, cell in zip(names, cells, strict=True)}
            yield line, dict.fromkeys([*required, *optional]) | row


def column_names(path: Path, encoding: str | None = None) -> list[str]:
    """Give a file's column names in snake case."""
    table = open_tables(path, review_fit(ReadOptions()), encoding)[0]
    return [normalized(name) for name in table.columns if name]
