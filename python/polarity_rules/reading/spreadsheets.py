"""Reads the sheets of a workbook."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from polarity_rules.errors import PolarityError
from polarity_rules.reading.header import SEARCHED_ROWS, find_header, listed, quoted
from polarity_rules.reading.sources import Source
from polarity_rules.reading.table import Chunk, Fit, Table, chunks

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def sheet_tables(source: Source, fit: Fit, wanted: str | None) -> list[Table]:
    """Give the sheet named, or else the visible sheets that fit best."""
    sheets = _sheets(source, wanted)
    tables = {}
    for sheet in sheets:
        rows = list(islice(_rows(sheet), 2 * SEARCHED_ROWS + (sheet.start or (0, 0))[0]))
        if header := find_header(rows, fit):
            tables[sheet.name] = header.table(source.label, partial(_read, sheet, header.end))
    best = max((fit(table.columns) // 10 for table in tables.values()), default=0)
    chosen = {name: table for name, table in tables.items() if fit(table.columns) // 10 == best}
    if len(tables) > 1:
        for name, table in chosen.items():
            table.label += f" (sheet {quoted(name)})"
    if others := [name for name in tables if name not in chosen]:
        note = f"skipped the sheets {listed(others)}; --table reads one by name"
        next(iter(chosen.values())).notes.append(note)
    return list(chosen.values())


def _sheets(source: Source, wanted: str | None) -> list["CalamineSheet"]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with source.open() as stream:
        content = io.BytesIO(stream.read())
    try:
        with CalamineWorkbook.from_filelike(content) as workbook:
            names = [
                sheet.name
                for sheet in workbook.sheets_metadata
                if (
                    sheet.name.casefold() == wanted.casefold()
                    if wanted
                    else sheet.visible == SheetVisibleEnum.Visible
                )
            ]
            if wanted and not names:
                raise PolarityError(
                    f"{source.label} has no sheet {wanted!r} (--table); "
                    f"its sheets are {listed(workbook.sheet_names)}."
                )
            return [workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError as error:
        raise PolarityError(f"Cannot read {source.label} as a workbook: {error}") from error


def _rows(sheet: "CalamineSheet") -> Iterator[list[str]]:
    if sheet.start is not None:
        for row in sheet.iter_rows():
            yield [_cell(value) for value in row]


def _cell(value: object) -> str:
    # A workbook stores 5 as 5.0.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _read(sheet: "CalamineSheet", start: int, positions: Sequence[int]) -> Iterator[Chunk]:
    rows = islice(enumerate(_rows(sheet), 1), start, None)
    return chunks(((line, row, None) for line, row in rows if any(map(str.strip, row))), positions)
