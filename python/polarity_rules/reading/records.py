"""Splits a CSV file with faults into rows, so that a stray quote costs no other row."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from polarity_rules.reading import limits
from polarity_rules.reading.header import counted
from polarity_rules.reading.table import Row

NO_SEPARATOR = "\uffff"  # Not a character, so a one-column file's commas stay in its text.
TOO_FEW_FIELDS = "damaged row: too few fields"


@dataclass(frozen=True)
class Layout:
    """How one file writes its rows."""

    separator: str
    header: str
    """The header's first line, as typed."""
    names: list[str]
    named: int
    """The number of columns up to the last that has a name."""
    width: int
    spaced: bool
    """Whether a space follows each separator."""
    unquoted: bool
    """Whether the writer never quotes, so that every quote is text."""


class Records:
    """The rows under a header."""

    def __init__(self, lines: Iterator[str], skipped: int, layout: Layout) -> None:
        self._lines, self._skipped, self._layout = lines, skipped, layout
        self._put_back: deque[str] = deque()
        self._widths = {layout.named, layout.width}

    def __iter__(self) -> Iterator[Row]:
        number = self._skipped
        while (line := self._next_line()) is not None:
            number += 1
            if '"' in line:
                cells, extra_lines, damage = self._with_quotes(line)
            else:
                cells, extra_lines, damage = self._split(line), 0, None
            if any(map(str.strip, cells)):
                yield number, cells, damage or self._damage(cells)
            number += extra_lines

    def _next_line(self) -> str | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def _split(self, line: str) -> list[str]:
        cells = line.rstrip("\r\n").split(self._layout.separator)
        return [cell.removeprefix(" ") for cell in cells] if self._layout.spaced else cells

    def _damage(self, cells: list[str]) -> str | None:
        if len(cells) in self._widths:
            repeats = len(cells) > 1 and cells == self._layout.names
            return "damaged row: it repeats the header" if repeats else None
        kind = TOO_FEW_FIELDS if len(cells) < self._layout.width else "damaged row: too many fields"
        return f"{kind} ({len(cells)}, for {counted(len(self._layout.names), 'column')})"

    def _with_quotes(self, line: str) -> tuple[list[str], int, str | None]:
        """Give a record's cells, the number of further lines that it takes, and any damage."""
        layout = self._layout
        if layout.unquoted and len(literal := self._split(line)) in self._widths:
            return literal, 0, None
        for first, escape in self._readings(line):
            taken = [first]
            cells = self._parse(taken, escape)
            if len(cells) in self._widths:
                return cells, len(taken) - 1, None
            swallows_rows = any(len(self._split(other)) in self._widths for other in taken[1:-1])
            if cells and '\\"' not in line and not swallows_rows:
                span = f" over {len(taken)} lines" if len(taken) > 1 else ""
                return cells, len(taken) - 1, f"{self._damage(cells)}{span}"
            self._put_back.extendleft(reversed(taken[1:]))
        literal = self._split(line)
        closed = line.count('"') % 2 == 0 or layout.separator in ("\t", NO_SEPARATOR)
        if closed and len(literal) in self._widths:
            return literal, 0, None
        return literal, 0, "damaged row: a quote is stray or never closed"

    def _readings(self, line: str) -> Iterator[tuple[str, str | None]]:
        """Give a line and its escape character by the standard, then as it may have been meant."""
        yield line, None
        if '\\"' in line:
            yield line, "\\"
        closed_up = re.sub(rf'" +(?=[{self._layout.separator}\r\n]|$)', '"', line)
        if closed_up != line:
            yield closed_up, None

    def _parse(self, taken: list[str], escape: str | None) -> list[str]:
        """Parse one record strictly, adding the lines that it needs to `taken`; [] if it fails."""

        def feed() -> Iterator[str]:
            yield taken[0]
            size = 0
            while size < limits.MAX_RECORD_CHARACTERS and (line := self._next_line()) is not None:
                taken.append(line)
                size += len(line)
                yield line

        reader = csv.reader(
            feed(),
            delimiter=self._layout.separator,
            skipinitialspace=self._layout.spaced,
            escapechar=escape,
            strict=True,
        )
        try:
            return next(reader)
        except csv.Error:
            return []
