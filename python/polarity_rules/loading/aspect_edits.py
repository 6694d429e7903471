"""Read a file of merged, renamed, added and vetoed aspects, in the form of seeds/aspects.csv."""

from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.errors import PolarityError
from polarity_rules.languages import Language
from polarity_rules.loading.tagging import Entries
from polarity_rules.reading import read_rows
from polarity_rules.tokenizing.scanner import scan

_COLUMNS = ("action", "entry", "aspect", "reason")
_ACTIONS = ("merge", "rename", "add", "veto")
# The most terms that aspect_spans matches.
_LONGEST = 4

Edit = tuple[str, str, str | None, str]


def read(path: Path) -> list[Edit]:
    """Read and check a file of edits."""
    edits = []
    for line, row in read_rows(path, ("action", "entry", "reason"), ("aspect",)):
        action, entry, aspect, reason = (" ".join((row.get(x) or "").split()) for x in _COLUMNS)
        action = action.lower()
        edit = (action, entry, aspect or (entry if action == "add" else None), reason)
        if fault := _fault(edit):
            raise PolarityError(f"{path}, line {line}: {fault}.")
        edits.append(edit)
    return edits


def stored(connection: Connection) -> list[Edit]:
    """Give the edits that the database remembers."""
    query = f"select {', '.join(_COLUMNS)} from stored_aspects order by all"
    return connection.execute(query).fetchall()


def store(
    connection: Connection,
    edits: list[Edit],
    language: Language,
    entries: Entries,
    table: str = "stored_aspects",
) -> None:
    """Store edits in place of the last ones, spelt as the models spell their terms."""

    def spelt(typed: str) -> str:
        return " ".join(language.term(token.word, entries) for token in scan(typed, language)[0])

    rows: dict[str, Edit] = {}
    for action, typed, aspect, reason in edits:
        entry = spelt(typed)
        if not 1 <= len(entry.split()) <= _LONGEST:
            raise PolarityError(f"The aspects name {typed!r}, which is not 1 to {_LONGEST} words.")
        if rows.setdefault(entry, (action, entry, aspect, reason))[2] != aspect:
            raise PolarityError(f"The aspects say two things about {typed!r}. Keep one.")
    # What is merged into an aspect follows it when that is renamed, or merged in turn.
    for entry, (action, _, aspect, reason) in rows.items():
        name, passed = aspect, {entry}
        while name and (step := spelt(name)) in rows and step not in passed:
            passed.add(step)
            name = rows[step][2] or name
        rows[entry] = (action, entry, name, reason)
    columns = {name: [row[i] for row in rows.values()] for i, name in enumerate(_COLUMNS)}
    names = [aspect and spelt(aspect) for aspect in columns["aspect"]]
    replace_rows(connection, table, **columns, aspect_entry=names)


def _fault(edit: Edit) -> str | None:
    action, entry, aspect, reason = edit
    if action not in _ACTIONS:
        return f"the action must be merge, rename, add or veto, not {action!r}"
    if not entry:
        return "give an entry"
    if action == "veto" and aspect:
        return "a veto takes no aspect: put the aspect's name under entry"
    if action != "veto" and not aspect:
        return f"give the aspect that {entry!r} is to go under"
    return None if reason else "give a reason"
