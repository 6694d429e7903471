"""Name a group of statements by a phrase from them that says what is wrong, wanted or liked."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

import numpy as np

from polarity_rules.themes.sample import Role, Statement, Word, typed
from polarity_rules.themes.vectors import Matrix

_LONGEST, _USUAL_LENGTH = 6, 4
_STATEMENTS_READ, _PHRASES_ENCODED = 80, 12
# What a phrase gains, beside its cosine with the group: for each e times as many authors, for
# being a whole clause, and for saying what is wrong or liked. And what each word too many costs.
_COMMON, _WHOLE, _TELLING, _WORDY = 0.07, 0.15, 0.15, 0.03


class Group(NamedTuple):
    """Statements that are to have one name, the most typical first."""

    statements: list[Statement]
    kind: str
    centre: Matrix


@dataclass
class _Phrase:
    words: Sequence[Word]
    authors: set[int] = field(default_factory=set)
    uses: int = 0
    starts: float = 0
    """How many of its uses start a clause, but for grammar words."""
    ends: float = 0

    def merit(self, kind: str) -> float:
        """Give all that it gains beside its cosine."""
        sign = 1 if kind == "praise" else -1
        is_negated = any(word.role is Role.NEGATOR for word in self.words)
        is_telling = any(word.value * sign > 0 for word in self.words) or (is_negated and sign < 0)
        whole = (self.starts + 2 * self.ends) / (3 * self.uses + 0.5)
        return (
            _COMMON * log(len(self.authors))
            + _WHOLE * whole * 2
            + _TELLING * (is_telling and kind in ("complaint", "praise"))
            - _WORDY * max(0, len(self.words) - _USUAL_LENGTH)
        )


def names(
    groups: Sequence[Group],
    common: Container[str],
    encode: Callable[[Sequence[Sequence[Word]]], Matrix],
) -> list[str | None]:
    """Give each group's name, if it has a phrase that names a matter in `common` stems alone."""
    shortlists = [_shortlist(group, common) for group in groups]
    phrases = [phrase.words for shortlist in shortlists for phrase in shortlist]
    vectors = iter(encode(phrases) if phrases else ())
    found: list[str | None] = []
    for group, shortlist in zip(groups, shortlists, strict=True):
        fits = [next(vectors) @ group.centre + each.merit(group.kind) for each in shortlist]
        found.append(typed(shortlist[np.argmax(fits)].words) if fits else None)
    return found


def _shortlist(group: Group, common: Container[str]) -> list[_Phrase]:
    """Give the phrases that are worth encoding: those with merit, and the group's own words."""
    statements = group.statements[:_STATEMENTS_READ]
    phrases: dict[tuple[tuple[str, ...], ...], _Phrase] = {}
    for statement in statements:
        for words, starts, ends in _spans(statement.words, common):
            phrase = phrases.setdefault(tuple(word.stems for word in words), _Phrase(words))
            phrase.authors |= statement.authors
            phrase.uses += 1
            phrase.starts += starts
            phrase.ends += ends
    used = Counter(
        stems
        for statement in statements
        for stems in {word.stems for word in statement.words if word.role is Role.MATTER}
    )
    most = max(used.values(), default=1)

    def promise(phrase: _Phrase) -> float:
        shares = [used[word.stems] / most for word in phrase.words if word.role is Role.MATTER]
        return float(0.5 * sum(shares) / len(shares) ** 0.5 + phrase.merit(group.kind))

    return sorted(phrases.values(), key=promise, reverse=True)[:_PHRASES_ENCODED]


def _spans(
    words: Sequence[Word], common: Container[str]
) -> Iterator[tuple[Sequence[Word], bool, bool]]:
    """Give each run of words that could be a name, and whether it starts a clause and ends one."""
    starts = True
    for first, opening in enumerate(words):
        starts = starts or opening.gap == ", "
        if opening.role is not Role.GRAMMAR and (starts or opening.gap not in ("-", "/")):
            has_matter = False
            for last in range(first, min(first + _LONGEST, len(words))):
                word = words[last]
                is_known = word.role is not Role.HIDDEN and all(x in common for x in word.stems)
                if not is_known or (last > first and word.gap == ", "):
                    break
                has_matter = has_matter or word.role is Role.MATTER
                ends = last + 1 == len(words) or words[last + 1].gap == ", "
                is_closed = ends or word.role not in (Role.GRAMMAR, Role.NEGATOR)
                if has_matter and is_closed and last > first:
                    yield words[first : last + 1], starts, ends
        starts = starts and opening.role in (Role.GRAMMAR, Role.HIDDEN)
