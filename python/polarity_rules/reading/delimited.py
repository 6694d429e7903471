"""Reads CSV and its relatives: finds the separator and the header, and has Arrow parse the rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

import pyarrow as pa

from polarity_rules.reading import limits
from polarity_rules.reading.header import SEARCHED_ROWS, find_header
from polarity_rules.reading.records import NO_SEPARATOR, QUOTED, Layout, split
from polarity_rules.reading.sources import Text
from polarity_rules.reading.table import Chunk, Fit, Fits, Table

SEPARATORS = ",\t;|"
# Whatever the separator, a line break within quotes ends no row.
_RECORD = re.compile(
    rf'(?:[^"\r\n]++|(?<![^{SEPARATORS} \r\n]){QUOTED}(?= *[{SEPARATORS}\r\n])|")*(?:\r\n?|\n)'
)
_INNER_QUOTE = re.compile(r'"(?<=[^\t\r\n"]")[^\t\r\n"]')
_DOUBLED_QUOTE = re.compile(r'(?:^|\t)"[^\t"]*""[^\t\r\n]', re.MULTILINE)


def delimited_tables(text: Text, fit: Fit) -> list[Table]:
    """Give the file's table, or none if it is blank."""
    sample = text.head(limits.MB)
    if not sample.strip(SEPARATORS + " \r\n"):
        return []
    records = [found[0] for found in islice(_RECORD.finditer(f"{sample}\n"), 2 * SEARCHED_ROWS)]
    readings = []
    for separator in SEPARATORS:
        rows = [split(record, separator) for record in records]
        if header := find_header(rows, fit):
            readings.append((header, separator, rows))
            if header.fit >= Fits.FULLY and header.heads_rows:
                break
    if not readings:
        return []
    header, separator, rows = max(readings, key=lambda reading: reading[0].likelihood)
    names, below = rows[header.position], rows[header.end :]
    named = max(place for place, name in enumerate(header.names, 1) if name)
    layout = Layout(
        separator=separator if len(names) > 1 else NO_SEPARATOR,
        header=records[header.position].rstrip("\r\n"),
        widths=(_usual_width(len(names), named, below) if len(names) > 1 else 1, named),
        newline=b"\n" if "\n" in sample else b"\r",
        # A writer that quotes would have doubled the quote inside a cell.
        unquoted=separator == "\t"
        and bool(_INNER_QUOTE.search(sample))
        and not _DOUBLED_QUOTE.search(sample),
    )
    above = "".join(records[: header.end])

    def read(positions: Sequence[int]) -> Iterator[Chunk]:
        blocks, first = text.utf8_after(above), above.encode().count(layout.newline) + 1
        for rows, lines, damage in layout.standard_rows(blocks, first, text.source.label):
            try:
                yield Chunk(lines, _parsed(rows, layout, positions), damage)
            except pa.ArrowInvalid as error:
                raise text.undecodable() from error

    return [header.table(text.source.label, read)]


def _usual_width(width: int, named: int, rows: list[list[str]]) -> int:
    """Count a row's cells, given that only the header or only the rows may end in a separator."""
    widths = Counter(len(row) for row in rows if len(row) >= named and not any(row[width:]))
    usual, count = widths.most_common(1)[0] if widths else (0, 0)
    return usual if 2 * count > sum(1 for row in rows if any(row)) else width


def _parsed(rows: bytes, layout: Layout, positions: Sequence[int]) -> list[pa.Array]:
    from pyarrow import csv

    names = list(map(str, range(layout.widths[0])))
    wanted = dict.fromkeys(map(str, positions), pa.string())
    table = csv.read_csv(
        pa.BufferReader(rows),
        csv.ReadOptions(column_names=names, block_size=len(rows) + 1, use_threads=False),
        csv.ParseOptions(delimiter=layout.separator),
        csv.ConvertOptions(
            column_types=wanted, include_columns=list(wanted), include_missing_columns=True
        ),
    )
    return [table[str(position)].chunk(0) for position in positions]
