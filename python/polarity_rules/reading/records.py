"""Keeps a CSV file's faults from Arrow, which counts no lines and merges rows at a stray quote.

A row that keeps to RFC 4180 passes as it is. Any other is written again as it was meant, or blank.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from polarity_rules.output import counted
from polarity_rules.reading import limits

NO_SEPARATOR = "\x1f"  # No text has one, so a one-column file's commas stay in its text.
TOO_FEW_FIELDS = "damaged row: too few fields"
QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
# In these patterns a comma stands for the separator, so a count is written {0..9}.
_OPEN = r'"(?:[^"]++|"")*'
_BARE = r'[^",\r\n]*+'
_PADDED = rf'(?: *+{QUOTED} *+(?![^,\r\n])|(?!")[^,\r\n]*+)'
_BACKSLASHED = r'(?:"(?:[^"\\]++|\\[\s\S])*"|(?!")[^,\r\n]*+)'
_LITERAL = r"[^,\r\n]*+"
_END = r"(?:\r?\n|\r(?!\n|\Z))"
_BLANK = rf'[ \t,]*+(?:" *"[ \t,]*+)*{_END}'
# A fault this near the end of a block may be no more than a row that the next block finishes.
_MARGIN_BYTES = 65_536


@lru_cache(maxsize=256)
def _compiled(pattern: str, separator: str) -> re.Pattern[bytes]:
    return re.compile(pattern.replace(",", re.escape(separator)).replace("..", ",").encode())


def _cells(record: bytes, separator: str, cell: str) -> list[bytes]:
    marked = separator.encode() + record
    cells = _compiled(f",({cell})", separator).findall(marked)
    for place, typed in enumerate(cells if cell != _LITERAL else ()):
        if _compiled(r'(?s) *".*" *', separator).fullmatch(typed):
            inner = typed.strip()[1:-1]
            is_escaped = cell == _BACKSLASHED
            cells[place] = re.sub(rb"(?s)\\(.)" if is_escaped else rb'"(")', rb"\1", inner)
    return cells


def split(record: str, separator: str) -> list[str]:
    """Give the cells of a row that may be a title or the header, however many it has."""
    typed = record.encode()
    is_sound = _compiled(rf"{_PADDED}(?:,{_PADDED})*[\r\n]+", separator).fullmatch(typed)
    return [cell.decode() for cell in _cells(typed, separator, _PADDED if is_sound else _LITERAL)]


@dataclass(frozen=True)
class Layout:
    """How one file writes its rows."""

    separator: str
    header: str
    widths: tuple[int, int]
    """The usual number of cells, and the number up to the last that has a name."""
    newline: bytes
    unquoted: bool
    """Whether the writer never quotes, so that every quote is text."""

    def standard_rows(
        self, blocks: Iterable[bytes], line: int, label: str
    ) -> Iterator[tuple[bytes, pa.Array, pa.Array]]:
        """Give runs of standard rows, with each row's line and any damage."""
        width, data = self.widths[0], b""
        cell = rf'(?!"){_LITERAL}' if self.unquoted else f"(?:{QUOTED}|{_BARE})"
        end = r"(?:\r*\n)+" if self.newline == b"\n" else r"\r+(?!\n|\Z)"
        row = ",".join([cell] * width) + end
        sound = self._pattern(
            rf"(?:(?!{_BLANK}|{self._header})(?>{row})){{1..{limits.BATCH_ROWS}}}"
        )
        unfinished = self._pattern(rf"(?:{_PADDED},){{0..{width}}}(?>{_OPEN}|)[^\r\n]*+\r?\Z")
        for block in chain(blocks, [b""]):
            data, at = data + (block or b"\n"), 0
            rows: list[tuple[bytes, ArrayLike, pa.Array]] = []
            while True:
                while not self._spaced and (run := sound.match(data, at)):
                    starts, count = self._starts(text := run[0])
                    rows.append((text, line + starts, pa.nulls(len(starts), pa.string())))
                    line, at = line + count, run.end()
                left = len(data) - at
                if not left or (block and (left < _MARGIN_BYTES or unfinished.match(data, at))):
                    if left < limits.MAX_RECORD_CHARACTERS:
                        break
                    if self.newline not in data[at:]:
                        raise limits.over(f"{label}, line {line},", limits.MAX_RECORD_CHARACTERS)
                record, cells, fault = self._mended(data, at)
                if fault or any(map(bytes.strip, cells)):
                    cells = [each.replace(b'"', b'""') for each in [*cells, *[b""] * width][:width]]
                    text = b'"%s"\n' % f'"{self.separator}"'.encode().join(cells)
                    rows.append((text, [line], pa.array([fault], pa.string())))
                line, at = line + record.count(self.newline), at + len(record)
            data = data[at:]
            if rows:
                texts, lines, damage = zip(*rows, strict=True)
                yield b"".join(texts), pa.array(np.concatenate(lines)), pa.concat_arrays(damage)

    def _starts(self, rows: bytes) -> tuple[NDArray[np.intp], int]:
        """Give the lines that standard rows start on, counted from 0, and the number of lines."""
        octets = np.frombuffer(rows, np.uint8)
        starts = np.append(0, np.flatnonzero(octets[:-1] == ord(self.newline)) + 1)
        quotes = starts[:0] if self.unquoted else np.flatnonzero(octets == ord('"'))
        is_row = (np.searchsorted(quotes, starts) % 2 == 0) & ~np.isin(
            octets[starts], list(b"\r\n")
        )
        return np.flatnonzero(is_row), len(starts)

    def _mended(self, data: bytes, at: int) -> tuple[bytes, list[bytes], str | None]:
        """Give the record at a place, its cells as they were meant, and any damage."""
        if found := self._pattern(f"(?>{_BLANK}){{1..9999}}").match(data, at):
            return found[0], [], None
        if found := self._pattern(self._header).match(data, at):
            return found[0], [], "damaged row: it repeats the header"
        line = next(self._pattern(r"[^\r\n]*(?:\r\n?|\n|\Z)").finditer(data, at))[0]
        is_closed = line.count(b'"') % 2 == 0 or self.separator in ("\t", NO_SEPARATOR)
        readings = [*[_LITERAL] * self.unquoted, _PADDED, _BACKSLASHED, *[_LITERAL] * is_closed]
        for cell in readings:
            if found := self._pattern(self._row(cell, *self.widths)).match(data, at):
                cells = _cells(found[0], self.separator, cell)
                return found[0], [each.removeprefix(b" " * self._spaced) for each in cells], None
        found = self._pattern(rf"{_PADDED}(?:,{_PADDED}){{0..9999}}{_END}").match(data, at)
        inner = found[0].splitlines(keepends=True)[1:-1] if found else []
        if not found or any(map(self._pattern(self._row(_LITERAL, *self.widths)).match, inner)):
            return line, [], "damaged row: a quote is stray or never closed"
        cells, width = _cells(found[0], self.separator, _PADDED), self.widths[0]
        kind = TOO_FEW_FIELDS if len(cells) < width else "damaged row: too many fields"
        return found[0], cells, f"{kind} ({len(cells)}, for {counted(width, 'column')})"

    @cached_property
    def _spaced(self) -> bool:
        """Whether a space follows each separator."""
        return 0 < self.header.count(self.separator) == self.header.count(f"{self.separator} ")

    @cached_property
    def _header(self) -> str:
        """Match the header, as it stands again where files were joined."""
        spelt = "".join(f"\\x{byte:02x}" for byte in self.header.encode())
        return rf"(?:\xef\xbb\xbf)?{spelt}{_END}" if self.widths[0] > 1 else "(?!)"

    def _row(self, cell: str, *widths: int) -> str:
        return f"(?:{'|'.join(f'(?:{cell},){{{width - 1}}}' for width in widths)}){cell}{_END}"

    def _pattern(self, pattern: str) -> re.Pattern[bytes]:
        return _compiled(pattern, self.separator)
