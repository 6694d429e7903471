"""Reads the sheets of a workbook."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits
from polarity_rules.reading.header import SEARCHED_ROWS, find_header, listed, quoted
from polarity_rules.reading.sources import Source
from polarity_rules.reading.table import Chunk, Fit, Table, chunks


def sheet_tables(source: Source, size: int, fit: Fit, wanted: str | None) -> list[Table]:
    """Give the sheet named, or else the visible sheets that fit best."""
    if size > limits.MAX_WORKBOOK_BYTES:
        raise limits.over(source.label, limits.MAX_WORKBOOK_BYTES, "unpacked; save it as CSV")
    tables = {}
    for sheet in _sheets(source, wanted):
        rows = list(islice(_rows(sheet), 2 * SEARCHED_ROWS + (sheet.start or (0, 0))[0]))
        if header := find_header(rows, fit):
            tables[sheet.name] = header.table(source.label, partial(_read, sheet, header.end))
    best = max((fit(table.columns) // 10 for table in tables.values()), default=0)
    chosen = {name: table for name, table in tables.items() if fit(table.columns) // 10 == best}
    for name, table in chosen.items() if len(tables) > 1 else ():
        table.label += f" (sheet {quoted(name)})"
    if others := [name for name in tables if name not in chosen]:
        note = f"skipped the sheets {listed(others)}; --table reads one by name"
        next(iter(chosen.values())).notes.append(note)
    return list(chosen.values())


def _sheets(source: Source, wanted: str | None) -> list[Any]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        with source.as_file() as file, CalamineWorkbook.from_filelike(file) as book:
            names = [
                at.name for at in book.sheets_metadata if at.visible == SheetVisibleEnum.Visible
            ]
            if wanted:
                names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
            if wanted and not names:
                raise PolarityError(
                    f"{source.label} has no sheet {wanted!r} (--table); "
                    f"its sheets are {listed(book.sheet_names)}."
                )
            return [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError as error:
        raise PolarityError(f"Cannot read {source.label} as a workbook: {error}") from error


def _rows(sheet: Any) -> Iterator[list[str]]:
    for row in sheet.iter_rows() if sheet.start is not None else ():
        # A workbook stores 5 as 5.0.
        yield [str(int(at) if isinstance(at, float) and at.is_integer() else at) for at in row]


def _read(sheet: Any, start: int, positions: Sequence[int]) -> Iterator[Chunk]:
    rows = islice(enumerate(_rows(sheet), 1), start, None)
    return chunks(((line, row, None) for line, row in rows if any(map(str.strip, row))), positions)
