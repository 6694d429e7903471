"""The shape that every format is read into."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

import pyarrow as pa

from polarity_rules.reading import limits

SAMPLE_ROWS = 1000

Cells = Sequence[str | None]
Row = tuple[int, Cells, str | None]
"""A line number, the cells, and what is wrong with the row if anything."""

Fit = Callable[[Sequence[str]], int]
"""Says how well some names would serve as the header that the caller is looking for."""


class Fits(IntEnum):
    """Steps on the scale of a `Fit`. Values between the tens only break ties."""

    PARTLY = 5
    USABLY = 10
    FULLY = 40


class Chunk(NamedTuple):
    """Consecutive rows: their line numbers, the columns asked for, and any damage."""

    lines: pa.Array
    columns: list[pa.Array]
    damage: pa.Array


Read = Callable[[Sequence[int]], Iterator[Chunk]]


@dataclass
class Table:
    """A header, and a way to read columns by position, as often as needed."""

    label: str
    columns: list[str]
    read: Read
    notes: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """A second name for each column, as a survey's export has: the question beside `Q2`."""

    def cells(self, *positions: int) -> Iterator[pa.Array]:
        """Give all the cells of some columns, but for those in damaged rows."""
        for chunk in self.read(positions):
            yield from (column.filter(chunk.damage.is_null()) for column in chunk.columns)

    def sample(self) -> list[pa.Array]:
        """Give the first cells of every column."""
        width = len(self.columns)
        return list(islice(self.cells(*range(width)), width)) or [pa.nulls(0)] * width


def chunks(rows: Iterable[Row], positions: Sequence[int]) -> Iterator[Chunk]:
    """Gather some columns of rows into chunks of bounded size. The first, a sample, is small."""
    lines: list[int] = []
    damage: list[str | None] = []
    flat: list[str | None] = []
    size, step, most = 0, len(positions), min(SAMPLE_ROWS, limits.BATCH_ROWS)

    def chunk() -> Chunk:
        columns = [_strings(flat[start::step]) for start in range(step)]
        return Chunk(pa.array(lines, pa.int64()), columns, _strings(damage))

    for line, cells, problem in rows:
        lines.append(line)
        damage.append(problem)
        for position in positions:
            cell = cells[position] if position < len(cells) else None
            flat.append(cell)
            if cell:
                size += len(cell)
        if size >= limits.BATCH_BYTES // 2 or len(lines) == most:
            yield chunk()
            lines, damage, flat, size, most = [], [], [], 0, limits.BATCH_ROWS
    if lines:
        yield chunk()


def _strings(values: Cells) -> pa.Array:
    try:
        return pa.array(values, pa.string())
    except UnicodeEncodeError:
        # JSON can hold half an emoji, where an exporter cut a text short.
        mended = [
            value and value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            for value in values
        ]
        return pa.array(mended, pa.string())
