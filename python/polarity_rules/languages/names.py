"""The lists of given names, and of the words that stand around a name."""

import tomllib
import unicodedata
from functools import cache

from polarity_rules.languages.base import LISTS


def is_given_name(word: str) -> bool:
    """Tell whether a word in lower case is a listed given name."""
    return unaccented(word) in listed("given")


def listed(kind: str) -> frozenset[str]:
    """Give one of the lists in names.toml."""
    return _lists()[kind]


def unaccented(word: str) -> str:
    """Spell a word as the lists do."""
    if word.isascii():
        return word
    letters = unicodedata.normalize("NFKD", word.replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _lists() -> dict[str, frozenset[str]]:
    lists = tomllib.loads((LISTS / "names.toml").read_text("utf-8"))
    return {kind: frozenset(map(unaccented, words.split())) for kind, words in lists.items()}
