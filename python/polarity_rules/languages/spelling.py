"""Spelling rules that languages share: case, apostrophes and stretched letters."""

import re
import unicodedata
from itertools import product

STRETCH = re.compile(r"([^\W\d_])\1\1+")
"""A letter typed three times or more."""

_APOSTROPHES = re.compile("[’‘‛ʼ＇′´`]")
_MOST_STRETCHES = 6


def lower(token: str) -> str:
    """Lower-case a token, with one form for each apostrophe and accented letter."""
    if token.isascii():
        return token.lower().replace("`", "'")
    return _APOSTROPHES.sub("'", unicodedata.normalize("NFC", token.lower()))


def unstretched(word: str) -> list[str]:
    """Spell a word with each stretched letter typed twice or once, doubles first."""
    parts = STRETCH.split(word)
    # Each stretch doubles the list, and a word with this many is keyboard noise.
    if len(parts) // 2 > _MOST_STRETCHES:
        return [STRETCH.sub(r"\1", word)]
    choices = [(part * 2, part) if i % 2 else (part,) for i, part in enumerate(parts)]
    return ["".join(choice) for choice in product(*choices)]
