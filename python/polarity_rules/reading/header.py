"""Finds the header among title rows, and compares column names."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from polarity_rules.errors import PolarityError
from polarity_rules.reading.table import Fit, Fits, Table

SEARCHED_ROWS = 60
LONGEST_NAME = 300
_QUALTRICS_COLUMNS = ("StartDate", "EndDate", "RecordedDate", "ResponseId", "ResponseID", "V1")


class Header(NamedTuple):
    """A row that may be the header. The greater of two is the likelier."""

    fit: int
    heads_rows: bool
    filled: int
    position: int
    end: int
    """The position of the first row under the header, which in a survey takes up to three."""
    names: list[str]
    labels: list[str]


def normalized(name: str) -> str:
    """Write a column name in snake case."""
    name = unicodedata.normalize("NFKC", name[:LONGEST_NAME])
    return "_".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Reduce a column name to what stays the same under any case and spacing."""
    return normalized(name).replace("_", "")


def find_header(rows: Sequence[Sequence[str]], fit: Fit) -> Header | None:
    """Pick the header from a table's first rows; None if they are all blank."""
    filled = [(position, row) for position, row in enumerate(rows) if "".join(row).strip()]
    candidates: list[Header] = []
    for place, (position, row) in enumerate(filled[:SEARCHED_ROWS]):
        if candidates and position < candidates[-1].end:
            continue
        names, labels, end = [cell.strip() for cell in row], [], position + 1
        if end < len(rows) and _are_labels(names, rows[end : end + 2]):
            labels = [cell.strip() for cell in rows[end]]
            names = [name or label for name, label in zip(names, labels, strict=True)]
            end += 1
        end += _are_import_ids(rows[end : end + 1])
        count = sum(map(bool, names))
        below = [len(other) == len(row) for _, other in filled[place + 1 : place + 21]]
        heads_rows = count > 1 and 2 * sum(below) >= max(len(below), 1)
        candidates.append(
            Header(fit(names + labels), heads_rows, count, position, end, names, labels)
        )
        if heads_rows and candidates[-1].fit >= Fits.FULLY:
            break
    return max(candidates, key=lambda header: header[:2], default=None)


def _are_labels(names: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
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


def _are_import_ids(rows: Sequence[Sequence[str]]) -> bool:
    return any(row and "ImportId" in row[0][:12] and row[0][0] == "{" for row in rows)


def title_notes(rows_above: Sequence[Sequence[str]]) -> list[str]:
    """Say what was passed over, in case that it was more than a title."""
    count = sum(1 for row in rows_above if "".join(row).strip())
    return [f"skipped {counted(count, 'row')} above the header"] if count else []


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


def counted(count: int, noun: str) -> str:
    """Write "1 row" or "2 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
