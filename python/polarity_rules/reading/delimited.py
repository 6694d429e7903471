"""Reads CSV and its relatives: finds the separator and the header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from polarity_rules.reading import limits
from polarity_rules.reading.header import SEARCHED_ROWS, find_header, title_notes
from polarity_rules.reading.records import NO_SEPARATOR, Layout, Records
from polarity_rules.reading.sources import Text
from polarity_rules.reading.standard_csv import standard_chunks
from polarity_rules.reading.table import Chunk, Fit, Fits, Table, chunks

SEPARATORS = ",\t;|"
SAMPLE_CHARACTERS = limits.MB
_INNER_QUOTE = re.compile(r'"(?<=[^\t\r\n"]")[^\t\r\n"]')
_DOUBLED_QUOTE = re.compile(r'(?:^|\t)"[^\t"]*""[^\t\r\n]', re.MULTILINE)


def delimited_tables(text: Text, fit: Fit) -> list[Table]:
    """Give the file's table, or none if it is blank."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_RECORD_CHARACTERS))
    sample = text.head(SAMPLE_CHARACTERS)
    lines = list(islice(io.StringIO(sample, newline=""), 2 * SEARCHED_ROWS))
    candidates = []
    for separator in SEPARATORS:
        starts, rows = _first_rows(lines, separator)
        if header := find_header(rows, fit):
            candidates.append((header, separator, starts, rows))
            if header.fit >= Fits.FULLY and header.heads_rows:
                break
    if not candidates or not sample.strip(SEPARATORS + " \r\n"):
        return []
    header, separator, starts, rows = max(
        candidates, key=lambda found: (*found[0][:2], -found[2][found[0].position], found[0].filled)
    )
    names, start = rows[header.position], starts[header.end]
    if len(names) == 1:
        separator = NO_SEPARATOR
    first_line = lines[starts[header.position]]
    typed_names = first_line.rstrip().split(separator)[1:]
    named = max(place for place, name in enumerate(header.names, 1) if name)
    layout = Layout(
        separator=separator,
        header=first_line,
        names=names,
        named=named,
        width=_usual_width(len(names), named, rows[header.end :]) if len(names) > 1 else 1,
        spaced=bool(typed_names) and all(name[:1] == " " for name in typed_names),
        # A writer that quotes would have doubled the quote inside a cell.
        unquoted=separator == "\t"
        and bool(_INNER_QUOTE.search(sample))
        and not _DOUBLED_QUOTE.search(sample),
    )

    def read(positions: Sequence[int]) -> Iterator[Chunk]:
        line: int | None = start
        if not layout.spaced:
            line = yield from standard_chunks(text.utf8_after(start), start, layout, positions)
        if line is not None:
            yield from chunks(Records(islice(text.lines(), line, None), line, layout), positions)

    notes = title_notes(rows[: header.position])
    return [Table(text.source.label, header.names, read, notes, header.labels)]


def _first_rows(lines: list[str], separator: str) -> tuple[list[int], list[list[str]]]:
    """Give the line at which each row starts, then the line after the last, and the rows."""
    starts, rows = [0], []
    while (start := starts[-1]) < len(lines):
        reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
        try:
            rows.append(next(reader))
            starts.append(start + reader.line_num)
        except csv.Error:  # A stray quote in a title must not hide the header.
            rows.append(
                next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))
            )
            starts.append(start + 1)
    return starts, rows


def _usual_width(width: int, named: int, rows: list[list[str]]) -> int:
    """Count a row's cells, given that only the header or only the rows may end in a separator."""
    widths = Counter(len(row) for row in rows if len(row) >= named and not any(row[width:]))
    usual, count = widths.most_common(1)[0] if widths else (0, 0)
    return usual if 2 * count > sum(1 for row in rows if any(row)) else width
