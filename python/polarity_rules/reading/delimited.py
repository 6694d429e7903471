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
from polarity_rules.reading.table import Chunk, Fit, Table, chunks

SEPARATORS = ",\t;|"
SAMPLE_CHARACTERS = limits.MB
_INNER_QUOTE = re.compile(r'[^\t\r\n"]"[^\t\r\n"]')
_DOUBLED_QUOTE = re.compile(r'(?:^|\t)"[^\t"]*""[^\t\r\n]', re.MULTILINE)


def delimited_tables(text: Text, fit: Fit) -> list[Table]:
    """Give the file's table, or none if it is blank."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_RECORD_CHARACTERS))
    sample = text.head(SAMPLE_CHARACTERS)
    lines = list(islice(io.StringIO(sample, newline=""), 2 * SEARCHED_ROWS))
    candidates = []
    for separator in SEPARATORS:
        # Line by line, so that a stray quote in a title cannot hide the header.
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines
        ]
        if header := find_header(rows, fit):
            candidates.append((header, separator, rows))
    if not candidates or not sample.strip(SEPARATORS + " \r\n"):
        return []
    header, separator, rows = max(
        candidates, key=lambda found: (*found[0][:2], -found[0].position, found[0].names)
    )
    start = header.position + 1
    names = rows[header.position]
    if len(names) == 1:
        separator = NO_SEPARATOR
    typed_names = lines[header.position].rstrip().split(separator)[1:]
    layout = Layout(
        separator=separator,
        names=names,
        width=_usual_width(names, rows[start:]) if len(names) > 1 else 1,
        spaced=bool(typed_names) and all(name[:1] == " " for name in typed_names),
        # A writer that quotes would have doubled the quote inside a cell.
        unquoted=separator == "\t"
        and bool(_INNER_QUOTE.search(sample))
        and not _DOUBLED_QUOTE.search(sample),
    )
    notes = title_notes(rows[: header.position])

    def read(positions: Sequence[int]) -> Iterator[Chunk]:
        return chunks(Records(islice(text.lines(), start, None), start, layout, notes), positions)

    return [Table(text.source.label, [name.strip() for name in names], read, notes)]


def _usual_width(names: list[str], rows: list[list[str]]) -> int:
    """Count a row's cells, given that only the header or only the rows may end in a separator."""
    named = max(place for place, name in enumerate(names, 1) if name.strip())
    widths = Counter(len(row) for row in rows if len(row) >= named and not any(row[len(names) :]))
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    return width if 2 * count > sum(1 for row in rows if any(row)) else len(names)
