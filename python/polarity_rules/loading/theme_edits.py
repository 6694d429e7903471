"""Read a file of renamed, merged, vetoed and added themes, in the form of seeds/theme_edits.csv."""

from pathlib import Path
from typing import NamedTuple

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.errors import PolarityError
from polarity_rules.languages import Language
from polarity_rules.loading.tagging import Entries
from polarity_rules.reading import read_rows
from polarity_rules.tokenizing.scanner import scan

_ACTIONS = ("rename", "merge", "veto", "add")
_KINDS = ("complaint", "request", "question", "praise")
_MOST_EDITS, _LONGEST_CELL = 2000, 500


class Edit(NamedTuple):
    """A row of the file. `entry` is a theme's name or id or, for `add`, an example sentence."""

    action: str
    entry: str
    theme: str | None
    kind: str | None
    reason: str | None


def read(path: Path) -> list[Edit]:
    """Read and check a file of edits."""
    edits: list[Edit] = []
    for line, row in read_rows(path, Edit._fields[:2], Edit._fields[2:]):
        action, entry, theme, kind, reason = (
            " ".join((row[x] or "").split()) for x in Edit._fields
        )
        edit = Edit(action.lower(), entry, theme or None, kind.lower() or None, reason or None)
        if fault := _fault(edit, len(edits)):
            raise PolarityError(f"{path}, line {line}: {fault}.")
        edits.append(edit)
    return edits


def stored(connection: Connection, table: str = "stored_theme_edits") -> list[Edit]:
    """Give the edits that the database remembers."""
    return list(map(Edit._make, connection.execute(f"from {table} order by all").fetchall()))


def store(
    connection: Connection, edits: list[Edit], language: Language, _entries: Entries, table: str
) -> None:
    """Store edits in place of the last ones."""
    for edit in edits:
        if edit.action == "add" and not scan(edit.entry, language)[0]:
            raise PolarityError(f"The example {edit.entry!r} of a theme has no words.")
    columns = {name: [getattr(edit, name) for edit in edits] for name in Edit._fields}
    replace_rows(connection, table, **columns)


def _fault(edit: Edit, earlier: int) -> str | None:
    faults = {
        f"there are more than {_MOST_EDITS:,} edits": earlier >= _MOST_EDITS,
        f"a cell has more than {_LONGEST_CELL} characters": any(
            len(cell or "") > _LONGEST_CELL for cell in edit
        ),
        f"the action must be rename, merge, veto or add, not {edit.action!r}": (
            edit.action not in _ACTIONS
        ),
        "give an entry": not edit.entry,
        "a veto takes no theme: put the theme's name or id under entry": (
            edit.action == "veto" and edit.theme
        ),
        f"give the theme that {edit.entry!r} is to go under": edit.action != "veto"
        and not edit.theme,
        f"the kind must be complaint, request, question or praise, not {edit.kind!r}": (
            edit.kind not in (None, *_KINDS)
        ),
        "only an added theme takes a kind": edit.kind and edit.action != "add",
    }
    return next((fault for fault, applies in faults.items() if applies), None)
