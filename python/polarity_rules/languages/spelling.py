"""Spelling rules that languages share: case, apostrophes and stretched letters."""

import re
import unicodedata
from itertools import product

STRETCH = re.compile(r"(.)\1\1(?<=[^\W\d_])\1*")
"""A letter typed three times or more. It is quicker to ask last whether it is a letter."""

_APOSTROPHES = re.compile("[’‘‛ʼ＇′´`]")
# Ligatures, wide and narrow forms, and fancy fonts. NFKC would also take apart ½, ㅋ and Thai ำ.
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\uffef\U0001d400-\U0001d7ff]+")
_MOST_STRETCHES = 6


def lower(token: str) -> str:
    """Lower-case a token, with one form for each apostrophe, accented letter and width."""
    if token.isascii():
        return token.lower().replace("`", "'")
    token = _PRESENTATION_FORMS.sub(lambda run: unicodedata.normalize("NFKC", run[0]), token)
    word = unicodedata.normalize("NFC", token.replace(" ", "").lower())
    # Turkish İ keeps its dot as a mark of its own, and German ß is SS in capitals.
    word = word.replace("i\u0307", "i").replace("ß", "ss")
    # Ⓜ is an emoji, and stays one.
    return token if token == "Ⓜ" else _APOSTROPHES.sub("'", word)


def unstretched(word: str) -> list[str]:
    """Spell a word with each stretched letter typed twice or once, doubles first."""
    parts = STRETCH.split(word)
    # Each stretch doubles the list, and a word with this many is keyboard noise.
    if len(parts) // 2 > _MOST_STRETCHES:
        return [STRETCH.sub(r"\1", word)]
    choices = [(part * 2, part) if i % 2 else (part,) for i, part in enumerate(parts)]
    return ["".join(choice) for choice in product(*choices)]
