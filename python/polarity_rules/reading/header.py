"""Finds the header among title rows, and compares column names."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from polarity_rules.errors import PolarityError
from polarity_rules.output import counted
from polarity_rules.reading.table import Fit, Fits, Read, Table
from polarity_rules.reading.values import MISSING

SEARCHED_ROWS = 60
LONGEST_NAME = 300
VALUE = re.compile(r"\s*[-+]?\d[\d\s.,:/+TZ-]*([AP]M|UTC)?\s*")
"""A number, a date or a time."""
_SENTENCE = re.compile(r"[^?？؟]{15,}[.!。！]\s*|\s*(?:[^\s?]+\s+){4,}[^?]*")
_QUALTRICS_COLUMNS = ("StartDate", "EndDate", "RecordedDate", "ResponseId", "ResponseID", "V1")

Rows = Sequence[Sequence[str]]


class Header(NamedTuple):
    """A row that may be the header."""

    position: int
    end: int
    """The position of the first row under the header, which in a survey takes up to three."""
    titles: int
    names: list[str]
    labels: list[str]
    fit: int
    heads_rows: bool

    @property
    def likelihood(self) -> tuple[int, ...]:
        """Of two readings of a file, the one with the greater is the likelier."""
        filled = sum(map(bool, self.names))
        return self.fit >= Fits.FULLY, self.heads_rows, self.fit, -self.position, filled

    def table(self, label: str, read: Read) -> Table:
        """Give the table under it, and say what was passed over, in case that it was no title."""
        notes = [f"skipped {counted(self.titles, 'row')} above the header"] * bool(self.titles)
        return Table(label, self.names, read, notes, self.labels)


def find_header(rows: Rows, fit: Fit) -> Header | None:
    """Take the first row for the header, unless a later one shows that it is a title."""
    best = None
    for header, below in _candidates(rows, fit):
        if best is None or (header.position >= best.end and _outranks(header, best, rows, below)):
            best = header
        if best.fit >= Fits.FULLY:
            break
    return best


def _outranks(later: Header, best: Header, rows: Rows, below: Rows) -> bool:
    """A cell may well say "Feedback", so a name alone never makes a row the header."""
    row = rows[later.position]
    if any(map(VALUE.fullmatch, row)) and (best.heads_rows or later.fit < Fits.FULLY):
        return False
    if later.fit >= Fits.FULLY and not (
        best.heads_rows and any(_SENTENCE.fullmatch(cell[:LONGEST_NAME]) for cell in row)
    ):
        return True
    is_apart, is_better = not "".join(rows[later.position - 1]).strip(), later.fit > best.fit
    if not later.heads_rows:
        return is_better and not best.heads_rows and (is_apart or later.titles < 3)
    names_values = any(
        name.casefold() not in MISSING and any(cells) and all(map(_is_value_or_blank, cells))
        for name, *cells in zip(later.names, *below, strict=False)
    )
    if best.heads_rows:
        is_wider = sum(map(bool, later.names)) > sum(map(bool, best.names))
        return (is_better or is_wider) and (names_values or (is_apart and is_wider))
    # A single column of texts has commas too, but here and there, and with a space after them.
    is_tidy = all(len(other) == len(row) for other in below) and row[-1][:1] != " "
    return names_values or (is_tidy and (is_better or is_apart or len(below) > 1))


def _is_value_or_blank(cell: str) -> bool:
    return not cell or bool(VALUE.fullmatch(cell))


def _candidates(rows: Rows, fit: Fit) -> Iterator[tuple[Header, Rows]]:
    filled = [position for position, row in enumerate(rows) if "".join(row).strip()]
    for place, position in enumerate(filled[:SEARCHED_ROWS]):
        names, labels, end = [cell.strip() for cell in rows[position]], [], position + 1
        if end < len(rows) and _are_labels(names, rows[end : end + 2]):
            labels = [cell.strip() for cell in rows[end]]
            names = [name or label for name, label in zip(names, labels, strict=True)]
            end += 1
        end += _are_import_ids(rows[end : end + 1])
        below = [rows[at] for at in filled[place : place + 21] if at >= end]
        # Only the header, or only the rows, may end in a separator.
        alike = [row for row in below if not any([*row[len(names) :], *names[len(row) :]])]
        heads_rows = sum(map(bool, names)) > 1 and 2 * len(alike) >= max(len(below), 1)
        yield Header(position, end, place, names, labels, fit(names + labels), heads_rows), alike


def _are_labels(names: Sequence[str], below: Rows) -> bool:
    """Say whether the next row is a survey's second header, and not its first response."""
    labels = below[0]
    if len(labels) != len(names) or sum(map(bool, names)) < 2:
        return False
    # Qualtrics spells its own columns out. SurveyMonkey leaves them blank, and types each answer.
    is_spelt_out = names[0] in _QUALTRICS_COLUMNS and re.fullmatch(r"[^\d_]+", labels[0])
    is_typed = not labels[0] and (key(names[0]) == "respondentid" or "Response" in labels)
    return bool(
        is_spelt_out or is_typed or "Open-Ended Response" in labels or _are_import_ids(below[1:])
    )


def _are_import_ids(rows: Rows) -> bool:
    return any(row and "ImportId" in row[0][:12] and row[0][0] == "{" for row in rows)


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Reduce a column name to what stays the same under any case and spacing."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name[:LONGEST_NAME]).casefold())


def positions_of(name: str, columns: Sequence[str]) -> list[int]:
    """Find a column by its exact name, else by any spelling, else by a nested name's last part."""
    wanted = key(name)
    return (
        [place for place, column in enumerate(columns) if column == name]
        or [place for place, column in enumerate(columns) if wanted and key(column) == wanted]
        or [
            place
            for place, column in enumerate(columns)
            if wanted and "." in column and key(column.rpartition(".")[2]) == wanted
        ]
    )


def position_of(name: str, table: Table, option: str | None = None) -> int:
    """Find the one column of this name, or say why not."""
    found = positions_of(name, table.columns) or positions_of(name, table.labels)
    if len(found) == 1:
        return found[0]
    asked = f"{name!r} ({option})" if option else repr(name)
    if found:
        raise PolarityError(f"{table.label} has {len(found)} columns named {asked}; rename one.")
    raise PolarityError(
        f"{table.label} has no column {asked}; its columns are {listed(table.columns)}."
    )


def listed(names: Sequence[str], most: int = 40) -> str:
    """List names from a file for a one-line message."""
    shown = [quoted(name) for name in names if name.strip()]
    return ", ".join(shown[:most] + ["..."] * (len(shown) > most)) or "none"


def quoted(value: str) -> str:
    """Show a value from a file, short and with no control codes."""
    value = value.strip()
    return repr(value if len(value) <= 40 else value[:37] + "...")
