"""Read a file of vetoed and forced words, phrases and rules, in the form of seeds/overrides.csv."""

from pathlib import Path

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.errors import PolarityError
from polarity_rules.languages import Language
from polarity_rules.languages.base import JOINER
from polarity_rules.languages.korean import WHOLE_WORDS
from polarity_rules.loading.tagging import Entries
from polarity_rules.reading import read_rows
from polarity_rules.tokenizing.scanner import whole_word

_COLUMNS = ("action", "entry", "polarity", "reason")
_MARKS = ("*", "_")

Override = tuple[str, str, str | None, str]


def read(path: Path) -> list[Override]:
    """Read and check a file of overrides."""
    overrides = []
    for line, row in read_rows(path, ("action", "entry", "reason"), ("polarity",)):
        action, entry, polarity, reason = ((row.get(name) or "").strip() for name in _COLUMNS)
        override = (action.lower(), entry, polarity.lower() or None, reason)
        if fault := _fault(override):
            raise PolarityError(f"{path}, line {line}: {fault}.")
        overrides.append(override)
    return overrides


def stored(connection: Connection) -> list[Override]:
    """Give the overrides that the database remembers."""
    query = f"select {', '.join(_COLUMNS)} from stored_overrides order by all"
    return connection.execute(query).fetchall()


def store(
    connection: Connection,
    overrides: list[Override],
    language: Language,
    entries: Entries,
    table: str = "stored_overrides",
) -> None:
    """Store overrides in place of the last ones, spelt as the models spell their terms."""

    def term(typed: str) -> str:
        if language.split_letters and len(syllables := language.split(typed)) > 1:
            return " ".join(term(each.removeprefix(JOINER)) for each in syllables)
        word = whole_word(typed, language)
        if word is None:
            raise PolarityError(f"The overrides name {typed!r}, which is not one whole token.")
        return language.term(word, entries)

    actions: dict[tuple[str, str | None], Override] = {}
    for action, entry, polarity, reason in overrides:
        spelt = " ".join(part if part in _MARKS else term(part) for part in entry.split())
        spelt = spelt.strip("_ ")
        override = (action, spelt, polarity, reason)
        if language.split_letters and _fault(override):
            raise PolarityError(
                f"The overrides name {entry!r}, but in {language.name} each syllable counts as a "
                f"word. Name fewer, or read whole words with --language {WHOLE_WORDS}."
            )
        first = actions.setdefault((spelt, polarity if "*" in spelt else None), override)
        if first[:3] != override[:3]:
            raise PolarityError(f"The overrides say two things about {entry!r}. Keep one.")
    columns = {name: [row[i] for row in actions.values()] for i, name in enumerate(_COLUMNS)}
    replace_rows(connection, table, **columns)


def _fault(override: Override) -> str | None:
    action, entry, polarity, reason = override
    parts = entry.split()
    if action not in ("veto", "force"):
        return f"the action must be veto or force, not {action!r}"
    if polarity not in ("positive", "negative", None):
        return f"the polarity must be positive, negative or empty, not {polarity!r}"
    if not reason:
        return "give a reason"
    if "*" not in parts:
        if len(parts) not in (1, 2) or "_" in parts:
            return f"{entry!r} is not one word, two words or a pattern such as 'not _ *'"
        return (
            "a forced word or phrase needs a polarity"
            if action == "force" and not polarity
            else None
        )
    star = parts.index("*")
    if parts.count("*") > 1 or star > 3 or len(parts) - star > 4 or set(parts) <= set(_MARKS):
        return f"{entry!r} must have one *, a word, and at most three slots on each side"
    return None
