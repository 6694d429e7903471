"""Hear which words say what is wrong, in a language that has no lexicon to tell."""

from collections.abc import Container, Sequence

import numpy as np

from polarity_rules.themes.groups import Space
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.words import LISTED_VALUE, Role, Word

# A fault lies so much further towards what is wrong than the usual word does, and a merit away.
_LEAST_LEAN = 0.2


def mark_faults(statements: Sequence[Statement], common: Container[str], space: Space) -> None:
    """Give a value to the `common` matters that the encoder hears as faults or merits."""
    matters = {
        word.typed: word
        for each in statements
        for word in each.words
        if word.role is Role.MATTER and all(map(common.__contains__, word.stems))
    }
    if not matters:
        return
    leans = space.encode([[word] for word in matters.values()]) @ space.wrong
    leans -= np.median(leans)
    signs = dict(zip(matters, -np.sign(leans) * (abs(leans) >= _LEAST_LEAN), strict=True))

    def marked(word: Word) -> Word:
        sign = word.role is Role.MATTER and not word.value and signs.get(word.typed)
        return word._replace(value=float(sign) * LISTED_VALUE) if sign else word

    for each in statements:
        each.words = list(map(marked, each.words))
