"""Tell which languages texts are in, with CLD2."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

import pycld2

from polarity_rules.languages import get_language
from polarity_rules.tokenizing.markup import strip_markup

Shares = dict[str, float]
"""Each language's share of the texts, by its code, the largest first."""

SAMPLE_TEXTS = 2000
SAMPLE_CHARACTERS = 400
# CLD2 is often wrong about texts of two or three words, even when it is sure.
_FEWEST_BYTES = 20
# Smaller shares are no more than its mistakes.
_LEAST_SHARE = 0.01
# A few long texts do not speak for many short ones.
_LEAST_TOLD = 0.05
_NOTED_SHARE = 0.05
# Languages that it takes for each other in a short text.
_ALIKE = ("az tk tr", "bh hi mr ne", "bs hr sr", "cs sk", "da nb nn no", "es gl", "gl pt", "id ms")
# No language, a bare script, and rare ones that are nearly always a misreading of another.
_NO_VERDICT = ("un", "xx", "crs", "kha", "mfe", "sco", "tlh", "zzp")
_ISO_CODES = {"iw": "he", "jw": "jv"}
# CLD2 refuses controls and noncharacters, and reads nothing but letters.
_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe-\U0010ffff]")


def shares(texts: Sequence[str]) -> Shares:
    """Give the shares among the texts whose language can be told, unless those are too few."""
    votes = _votes(texts)
    total = votes.total()
    if total < _LEAST_TOLD * min(len(texts), SAMPLE_TEXTS):
        return {}
    ranked = sorted(votes, key=lambda code: (-votes[code], code != "en", code))
    kept = ranked[:1] + [code for code in ranked[1:] if votes[code] >= max(2, _LEAST_SHARE * total)]
    return {code: votes[code] / total for code in kept}


def languages_of(texts: Iterable[str]) -> list[str | None]:
    """Give each text's language, or None if it is too short or too mixed to tell."""
    starts = (text[:SAMPLE_CHARACTERS] for text in texts)
    return [
        _detect(text) if len(text.encode(errors="replace")) >= _FEWEST_BYTES else None
        for text in starts
    ]


def alike(codes: Iterable[str]) -> set[str]:
    """Give some languages, and those that a short text in them may be taken for."""
    given = set(codes)
    return given.union(*(group for group in map(str.split, _ALIKE) if given.intersection(group)))


def guess(texts: Sequence[str]) -> str:
    """Give the language to assume of texts that are each too short to tell."""
    together = " ".join(text[:SAMPLE_CHARACTERS] for text in texts[:SAMPLE_TEXTS] if text)
    letters = [character for character in together if character.isalpha()]
    # A few words in Latin letters could be anything, but another script says much.
    looks_latin = 2 * sum(letter < "\u0250" for letter in letters) >= len(letters)
    return _detect(together, best_effort=not looks_latin) or "en"


def setting(found: Shares) -> str:
    """Give shares as they are stored: `en 0.82, de 0.18`."""
    return ", ".join(f"{code} {share:.2f}" for code, share in found.items())


def in_words(found: Shares) -> str:
    """Give shares as they are shown: `English 82%, German 18%`."""
    return ", ".join(f"{get_language(code).name} {share:.0%}" for code, share in found.items())


def unseen_language_notes(seen: str, texts: Sequence[str]) -> list[str]:
    """Warn of texts in languages that are not in `seen`, a `languages` setting or a code."""
    known = [entry.split()[0] for entry in seen.split(",") if entry.strip()]
    votes = _votes(texts)
    if not votes and (guessed := guess(texts)) not in (*known, "en"):
        # Short texts show their script, if not their language.
        votes[guessed] = len(texts) if all(map(is_latin, known)) and not is_latin(guessed) else 0
    unseen = {
        code: count / votes.total()
        for code, count in votes.most_common()
        # Among several texts, one stray verdict is as likely a mistake.
        if count >= max(1 if len(texts) < 3 else 2, _NOTED_SHARE * votes.total())
        and code not in alike(known)
    }
    if not unseen or known in ([], ["other"]):
        return []
    names = ", ".join(get_language(code).name for code in known)
    if list(unseen.values()) == [1]:
        found = f"The text is in {get_language(next(iter(unseen))).name}"
    else:
        found = f"Some of the text is in other languages ({in_words(unseen)})"
    return [f"{found}, but the model knows only {names}. Such text's scores mean little."]


def is_latin(code: str) -> bool:
    """Say whether a language is usually written in Latin letters."""
    from babel.core import get_global

    return "_Latn" in get_global("likely_subtags").get(code, "")


def _votes(texts: Sequence[str]) -> Counter[str]:
    step = ceil(len(texts) / SAMPLE_TEXTS) or 1
    return Counter(filter(None, languages_of(filter(None, texts[::step]))))


def _detect(text: str, *, best_effort: bool = False) -> str | None:
    plain = _UNREADABLE.sub(" ", strip_markup(text))
    is_sure, _, found = pycld2.detect(plain, isPlainText=True, bestEffort=best_effort)
    code: str = found[0][1].partition("-")[0]
    return _ISO_CODES.get(code, code) if is_sure and code not in _NO_VERDICT else None
