"""The languages. To add one, subclass `Language`, write `lists/<code>.csv` and name it here."""

import random
from collections import Counter
from collections.abc import Sequence

import regex

from polarity_rules.errors import PolarityError
from polarity_rules.languages.arabic import Arabic
from polarity_rules.languages.base import Language
from polarity_rules.languages.english import English
from polarity_rules.languages.other import Other

__all__ = ["LANGUAGES", "Language", "detect_language", "get_language", "mismatch_notes"]

LANGUAGES: dict[str, Language] = {each.code: each for each in (English(), Arabic(), Other())}

_SAMPLE_TEXTS = 2000
_SAMPLE_CHARACTERS = 200
_CLEAR_MAJORITY = 0.6


def get_language(code: str) -> Language:
    """Give the language that has this code."""
    language = LANGUAGES.get(code.strip().lower())
    if language is None:
        known = ", ".join(f"{each.code} ({each.name})" for each in LANGUAGES.values())
        raise PolarityError(f"Unknown language {code!r}. Choose one of: {known}.")
    return language


def detect_language(texts: Sequence[str]) -> Language | None:
    """Give the language whose script a clear majority of the texts are mainly written in.

    Only the script is read, so French is taken for English. Texts with no letters do not vote.
    """
    if len(texts) > _SAMPLE_TEXTS:
        texts = [texts[i] for i in random.Random(0).sample(range(len(texts)), _SAMPLE_TEXTS)]
    votes: Counter[Language | None] = Counter()
    for text in texts:
        if letters := "".join(regex.findall(r"\p{L}+", text[:_SAMPLE_CHARACTERS])):
            votes[_main_language(letters)] += 1
    for language, count in votes.items():
        if count >= _CLEAR_MAJORITY * votes.total():
            return language
    return None


def mismatch_notes(language: Language, texts: Sequence[str], treated: str) -> list[str]:
    """Warn of texts in another script than that of the language in which they were `treated`."""
    detected = detect_language(texts)
    if detected and language.script not in ("", detected.script):
        return [f"The text is {detected.name}, but it was {treated} as {language.name}."]
    return []


def _main_language(letters: str) -> Language | None:
    for language in LANGUAGES.values():
        if language.script:
            # Script extensions, because tatweel belongs to no single script.
            foreign = regex.sub(rf"\p{{scx={language.script}}}+", "", letters)
            if 2 * len(foreign) < len(letters):
                return language
    return None
