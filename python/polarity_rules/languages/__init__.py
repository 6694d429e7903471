"""The languages. Most are a plain `Language`, and learn all that they know from the ratings."""

import re
from functools import cache

from polarity_rules.errors import PolarityError
from polarity_rules.languages.arabic import Arabic
from polarity_rules.languages.base import OTHER, Language, language_names
from polarity_rules.languages.english import English
from polarity_rules.languages.korean import WHOLE_WORDS, Korean

__all__ = ["Language", "get_language", "parse_language"]

_SPECIAL: dict[str, type[Language]] = {"en": English, "ar": Arabic, "ko": Korean}


@cache
def get_language(code: str) -> Language:
    """Give the language of a code that was stored or detected."""
    return _SPECIAL.get(code, Language)(code)


def parse_language(typed: str) -> Language:
    """Give the language that a user named: `de`, `pt-BR` or `other`."""
    if typed.strip().lower() == WHOLE_WORDS:
        return get_language(WHOLE_WORDS)
    code = re.split("[-_]", typed.strip().lower())[0]
    if code not in (OTHER, *_SPECIAL) and (len(code) != 2 or code not in language_names()):
        raise PolarityError(
            f"Unknown language {typed!r}. Give an ISO 639-1 code, such as en, de or zh, or other."
        )
    return get_language(code)
