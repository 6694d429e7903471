"""Reads CSV with Arrow for as long as it keeps to RFC 4180.

Arrow passes over a stray quote in silence and counts no lines, so each block's quotes and line
ends are found first.
"""

import re
from collections.abc import Generator, Iterable, Sequence
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from polarity_rules.reading import limits
from polarity_rules.reading.records import NO_SEPARATOR, Layout
from polarity_rules.reading.table import Chunk

_QUOTE, _CR, _LF = b'"\r\n'


def standard_chunks(
    blocks: Iterable[bytes], line: int, layout: Layout, positions: Sequence[int]
) -> Generator[Chunk, None, int | None]:
    """Give the rows after a line. At a block with a fault, stop and return the last line read."""
    separator = "\x1f" if layout.separator == NO_SEPARATOR else layout.separator
    rest = b""
    for block in chain(blocks, [b""]):
        if not (block or rest):
            return None
        data = rest + (block or b"\n")
        octets = np.frombuffer(data, np.uint8)
        ends = _line_ends(data, octets)
        quotes = ends[:0] if layout.unquoted else np.flatnonzero(octets == _QUOTE)
        # A record ends at a line end with an even number of quotes before it.
        last_lines = np.flatnonzero(np.searchsorted(quotes, ends) % 2 == 0)
        offsets = np.append(0, ends[last_lines] + 1)
        rest = data[offsets[-1] :]
        if len(rest) > limits.BATCH_BYTES or not _enclose_cells(octets, quotes, separator):
            return line
        if len(last_lines):
            buffers = [None, pa.py_buffer(offsets.astype(np.int32)), pa.py_buffer(data)]
            records = pa.Array.from_buffers(pa.binary(), len(last_lines), buffers)
            lines = pa.array(np.append(0, last_lines[:-1] + 1) + line + 1)
            try:
                yield from _parsed(records, lines, separator, layout, positions)
            except pa.ArrowInvalid:
                return line
            line += int(last_lines[-1]) + 1
    return line if rest else None


def _line_ends(data: bytes, octets: NDArray[np.uint8]) -> NDArray[np.intp]:
    ends = np.flatnonzero(octets == _LF)
    if _CR in data:
        # A CR that is the last byte may yet be followed by an LF.
        returns = np.flatnonzero(octets[:-1] == _CR)
        ends = np.sort(np.append(ends, returns[octets[returns + 1] != _LF]))
    return ends


def _enclose_cells(octets: NDArray[np.uint8], quotes: NDArray[np.intp], separator: str) -> bool:
    """Say whether each quote opens a cell, closes one or is doubled."""
    may_adjoin = np.zeros(256, bool)
    may_adjoin[[ord(separator), _QUOTE, _CR, _LF]] = True
    # At either end of the block a quote is taken for its own neighbour.
    outside = np.append(quotes[::2] - 1, quotes[1::2] + 1)
    return bool(may_adjoin[octets.take(outside, mode="clip")].all())


def _parsed(
    records: pa.Array, lines: pa.Array, separator: str, layout: Layout, positions: Sequence[int]
) -> list[Chunk]:
    from pyarrow import csv

    between = re.escape(separator) if separator == "|" else separator
    empty = r'( *|"\s*")'
    is_blank = pc.match_substring_regex(records, rf"^{empty}({between}{empty})*\s*$")
    if is_blank.true_count:
        records, lines = records.filter(pc.invert(is_blank)), lines.filter(pc.invert(is_blank))
    if not len(records):
        return []
    if layout.width > 1 and pc.starts_with(records, layout.header.rstrip("\r\n")).true_count:
        raise pa.ArrowInvalid("a row may repeat the header")
    content = records.buffers()[2][: records.total_values_length]
    wanted = dict.fromkeys(map(str, positions), pa.string())
    table = csv.read_csv(
        pa.BufferReader(content),
        csv.ReadOptions(
            column_names=list(map(str, range(layout.width))),
            block_size=content.size + 1,
            use_threads=False,
        ),
        csv.ParseOptions(delimiter=separator, quote_char=not layout.unquoted and '"'),
        csv.ConvertOptions(
            column_types=wanted, include_columns=list(wanted), include_missing_columns=True
        ),
    )
    (batch,) = table.combine_chunks().to_batches()
    columns = [batch[str(position)] for position in positions]
    return [Chunk(lines, columns, pa.nulls(len(lines), pa.string()))]
