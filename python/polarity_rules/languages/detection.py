"""Tell which languages texts are in, with CLD2."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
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
_LEAST_TOLD = 0.05
_NOTED_SHARE = 0.05
# Languages that it takes for each other in a short text.
_ALIKE = ("az tk tr", "bh hi mr ne", "bs hr sr", "cs sk", "da nn no", "es gl", "gl pt", "id ms")
_ISO_CODES = {"iw": "he", "jw": "jv"}
# CLD2 refuses controls and noncharacters, and reads nothing but letters.
_UNREADABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe-\U0010ffff]")


def shares(texts: Sequence[str]) -> Shares:
    """Give the shares among the texts whose language can be told, unless those are too few."""
    votes = _votes(texts)
    return _shares(votes) if votes.total() >= _LEAST_TOLD * min(len(texts), SAMPLE_TEXTS) else {}


def guess(texts: Sequence[str]) -> str:
    """Give the language to assume of texts that are each too short to tell."""
    together = " ".join(text[:SAMPLE_CHARACTERS] for text in texts[:SAMPLE_TEXTS] if text)
    letters = [character for character in together if character.isalpha()]
    # A few words in Latin letters could be anything, but another script says much.
    is_latin = 2 * sum(letter < "\u0250" for letter in letters) >= len(letters)
    return _detect(together, best_effort=not is_latin) or "en"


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
    if not votes and _is_foreign_script(known, guessed := guess(texts)):
        votes[guessed] = len(texts)
    # Among many texts, one stray verdict is as likely a mistake.
    fewest = 1 if len(texts) < 3 else 2
    alike = {code for group in map(str.split, _ALIKE) if set(group) & {*known} for code in group}
    unseen = {
        code: share
        for code, share in _shares(votes).items()
        if code not in (*known, *alike) and share >= _NOTED_SHARE and votes[code] >= fewest
    }
    if not unseen or known in ([], ["other"]):
        return []
    names = ", ".join(get_language(code).name for code in known)
    if list(unseen.values()) == [1]:
        found = f"The text is in {get_language(next(iter(unseen))).name}"
    else:
        found = f"Some of the text is in other languages ({in_words(unseen)})"
    return [f"{found}, but the model knows only {names}. Such text's scores mean little."]


def _is_foreign_script(known: Sequence[str], guessed: str) -> bool:
    """Say whether a language is not in Latin letters, while all the known ones are."""
    if guessed == "en" or guessed in known:
        return False
    from babel.core import get_global

    scripts: Mapping[str, str] = get_global("likely_subtags")
    is_latin = {code: "_Latn" in scripts.get(code, "") for code in (guessed, *known)}
    return not is_latin[guessed] and all(is_latin[code] for code in known)


def _votes(texts: Sequence[str]) -> Counter[str]:
    step = ceil(len(texts) / SAMPLE_TEXTS) or 1
    starts = (text[:SAMPLE_CHARACTERS] for text in texts[::step] if text)
    long_enough = (text for text in starts if len(text.encode(errors="replace")) >= _FEWEST_BYTES)
    return Counter(filter(None, map(_detect, long_enough)))


def _shares(votes: Counter[str]) -> Shares:
    ranked = sorted(votes.items(), key=lambda vote: (-vote[1], vote[0]))
    total = votes.total()
    return {code: count / total for code, count in ranked if count >= _LEAST_SHARE * total}


def _detect(text: str, *, best_effort: bool = False) -> str | None:
    plain = _UNREADABLE.sub(" ", strip_markup(text))
    is_sure, _, found = pycld2.detect(plain, isPlainText=True, bestEffort=best_effort)
    code: str = found[0][1].partition("-")[0]
    # The rest are unknown, a bare script, or rare languages that are mostly mistakes.
    if not is_sure or len(code) != 2 or code in ("un", "xx"):
        return None
    return _ISO_CODES.get(code, code)
