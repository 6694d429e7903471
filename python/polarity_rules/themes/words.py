"""The words of statements, each with the part that it can play in a theme's name."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

import pyarrow as pa
import regex

from polarity_rules.database.connection import Connection
from polarity_rules.languages import Language
from polarity_rules.languages.base import JOINER, LISTS
from polarity_rules.loading.tagging import stored_entries
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.scanner import locate
from polarity_rules.tokenizing.unspaced import UNSPACED

LISTED = tomllib.loads((LISTS / "themes.toml").read_text("utf-8"))
_UNSPACED = regex.compile(f"[{UNSPACED}]")
# A number, or what is left of UTF-8 that was read as Windows-1252.
_NO_WORD = regex.compile(r"^\d+$|\d{3}|^[âãð]$|[âãð][ÿœžšƒ¹²³ªº¼-¾]")
_PLAIN_LETTER = regex.compile("[a-z]")
LISTED_VALUE = 0.4
_FILLERS = ("adverb", "pronoun", "determiner", "preposition", "conjunction")


class Role(IntEnum):
    """What a word is to a name. Tokens that are written as one word take the first of theirs."""

    HIDDEN = auto()
    """A number, or the name of a person or of the product. No theme sees it."""
    NEGATOR = auto()
    MATTER = auto()
    PROPER = auto()
    """A place, a brand or a language. It tells themes apart, but is no matter alone."""
    PRODUCT = auto()
    """A word such as "app" in "this app". It may be in a name, but tells no themes apart."""
    EMPTY = auto()
    """A noun such as "time", which hints at a theme and names none alone."""
    VAGUE = auto()
    """A bare verdict, or a word that any statement might have."""
    PARTICLE = auto()
    """A grammar word that may end a name, as in "can't log in"."""
    GRAMMAR = auto()
    OPENER = auto()
    """A word that opens a clause, and so is in no name: "and", or "I" as in "why can't I"."""


# A word that is in several lists has the role of the last.
_LISTED_ROLES = {
    "trailing": Role.GRAMMAR,
    "cure": Role.VAGUE,
    "hint": Role.EMPTY,
    "inability": Role.NEGATOR,
    "negator": Role.NEGATOR,
    "particle": Role.PARTICLE,
    "subject": Role.OPENER,
}


class Word(NamedTuple):
    """What stands between spaces, which may be several tokens."""

    typed: str
    stems: tuple[str, ...]
    role: Role
    value: float
    """Below 0 if it says that something is wrong, and above if it praises."""
    gap: str
    """What joins it to the word before: a space, a hyphen, nothing, or a comma for any break."""
    is_titled: bool
    """Whether it has a capital that is not a clause's first."""
    trails: bool = False
    """Whether it denies the word before it, as in "marche pas"."""
    is_padding: bool = False
    """Whether a name tells of the same fault without it, as with "the" or "very"."""

    @property
    def is_verdict(self) -> bool:
        """Whether it only judges, as "horrible" does."""
        return self.role is Role.VAGUE and self.value != 0


def typed(words: Iterable[Word]) -> str:
    """Give words as text."""
    return "".join([word.gap + word.typed for word in words]).lstrip(", -/")


def meant(words: Iterable[Word]) -> str:
    """Give the text that an encoder is shown."""
    return typed([word for word in words if word.role not in (Role.HIDDEN, Role.PRODUCT)])


class Reader:
    """Reads texts by one database's language and word lists."""

    def __init__(self, connection: Connection, language: Language) -> None:
        self.language = language
        self._entries = stored_entries(connection)
        self._values = dict(connection.execute("select term, value from lexicon").fetchall())
        self._roles: dict[str, Role] = {}
        own = {name: words.split() for name, words in LISTED.get(language.code, {}).items()}
        self.has_lexicon, self._trailing = bool(self._values), own.get("trailing", ())
        self._stem_roles: dict[str, Role] = {}
        self._padding = set(own.get("padding", ()))
        self.demonstratives = set()
        for term, stem, role in connection.execute("from aspect_lists").fetchall():
            if role in ("stop", "empty"):
                if stem:
                    self._stem_roles[stem] = Role.EMPTY if role == "empty" else Role.VAGUE
                else:
                    self._roles.setdefault(term, Role.GRAMMAR)
            elif role == "demonstrative":
                self.demonstratives.add(term)
        for term, role in connection.execute("from influencers order by role").fetchall():
            if role in ("function", "request"):
                self._roles.setdefault(term, Role.GRAMMAR)
            elif role in ("contrast", "connector"):
                self._roles[term] = Role.OPENER
            elif role == "negator":
                self._roles[term] = Role.NEGATOR
            elif role == "intensifier":
                self._roles[term] = Role.VAGUE
                self._padding.add(term)
            elif role in ("positive_word", "negative_word"):
                self._values.setdefault(term, LISTED_VALUE * (-1) ** (role == "negative_word"))
        for name, role in (("verdict", Role.VAGUE), ("matter", Role.MATTER)):
            self._stem_roles |= {self._stem(x): role for x in own.get(name, ())}
        self._values |= {term: 0 for term, role in self._roles.items() if role is Role.NEGATOR}
        for name, sign in (("trouble", -1), ("inability", -1), ("cure", 1), ("report", 0)):
            self._values |= dict.fromkeys(own.get(name, ()), sign * LISTED_VALUE)
        for name, role in _LISTED_ROLES.items():
            self._roles |= dict.fromkeys(own.get(name, ()), role)
        people = connection.execute("from person_names").fetchall()
        self._roles |= {term: Role.HIDDEN for (term,) in people}
        self.releases: set[tuple[str, ...]] = {(self._stem(x),) for x in own.get("release", ())}
        """The stems of words such as "update", which mostly stand for the product itself."""
        self._word = cache(self._new_word)
        self.senses = {
            "".join(map(self._stem, word.split("-"))): row
            for row in own.get("same", ())
            for word in row.split("/")
        }
        """What some stems mean, where a ticket would not tell them from others."""

    def spans(self, texts: Sequence[str], spans: Iterable[list[slice]]) -> Iterator[list[Word]]:
        """Give the words in some spans of each text's tokens."""
        encoder = Encoder(self.language)
        encoded = encoder.encode(pa.array(texts, pa.string()))
        columns = (encoded.codes, encoded.breaks, encoded.token_counts)
        for text, slices, codes, breaks, count in zip(
            texts, spans, *(column.to_pylist() for column in columns), strict=True
        ):
            spellings = [encoder.spellings[code] for code in codes[: min(count, slices[-1].stop)]]
            starts, ends = locate(text, spellings)
            for span in slices:
                words: list[Word] = []
                for place in range(len(spellings))[span]:
                    between = text[ends[place - 1] : starts[place]] if words else " "
                    gap = ", " if breaks[place] else between if between in ("", "-", "/") else " "
                    word = self._word(spellings[place], gap)
                    if not (gap or _UNSPACED.match(word.typed)):
                        word = self._joined(words.pop(), word)
                    words.append(word)
                yield words

    def words(self, texts: Sequence[str]) -> list[list[Word]]:
        """Give all the words of each text."""
        return list(self.spans(texts, [[slice(len(text))] for text in texts])) if texts else []

    def _term(self, spelling: str) -> str:
        return self.language.term(self.language.normalize(spelling), self._entries)

    def _stem(self, spelling: str) -> str:
        return self.language.snowball(self._term(spelling))

    def _new_word(self, spelling: str, gap: str) -> Word:
        term = self._term(spelling)
        stem = self.language.snowball(term)
        value = self._values.get(term, 0)
        is_filler = not value and self.language.part_of_speech(term, term) in _FILLERS
        role = self._stem_roles.get(stem, Role.VAGUE if is_filler else Role.MATTER)
        # No English word is without a plain letter, whichever way its text was garbled.
        is_foreign = self.language.code == "en" and not _PLAIN_LETTER.search(term)
        role = Role.HIDDEN if is_foreign or _NO_WORD.search(term) else self._roles.get(term, role)
        shown = spelling.strip(JOINER).replace("’", "'").replace("İ", "i").lower()
        is_titled = gap != ", " and spelling[:1].isupper() and not spelling[1:].isupper()
        trails, is_padding = term in self._trailing, term in self._padding
        return Word(shown, (stem,), role, value, gap, is_titled, trails, is_padding)

    def _joined(self, first: Word, second: Word) -> Word:
        whole = first.typed + second.typed
        role = self._roles.get(whole, min(first.role, second.role))
        return first._replace(typed=whole, stems=first.stems + second.stems, role=role)
