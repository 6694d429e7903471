"""Name a group of statements by a phrase from them that says what is wrong, wanted or liked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Matrix
from polarity_rules.themes.words import Role, Word, typed

_LONGEST, _USUAL_LENGTH = 6, 3
_STATEMENTS_READ, _PHRASES_ENCODED = 200, 12
# What a phrase gains beside its cosine with the group: for each e times as many authors or uses,
# for being a whole clause, and for saying what is wrong or liked. And what each extra word costs.
_COMMON, _WHOLE, _TELLING, _WORDY = 0.045, 0.25, 0.25, 0.025
# A word that this share of a group's statements have is its subject, and as an opinion tells less.
# A rarer matter costs up to _UNUSUAL, since it would misname the other statements.
_SUBJECT_SHARE, _UNUSUAL = 0.3, 0.1
# A name needs one matter that this share of the statements have.
_LEAST_SHARE = 0.1
# One author's "not" may be about anything, so a phrase tells in full only from about this many.
_CONFIRMING = 6


class Group(NamedTuple):
    """Statements that are to have one name, the most typical first."""

    statements: list[Statement]
    kind: str | None
    centre: Matrix
    worth: float
    """How much of the sample's variance its centre explains."""


@dataclass
class _Phrase:
    words: Sequence[Word]
    authors: set[int]
    """Of any phrase that differs from it only in grammar."""
    uses: int = 0
    wholeness: float = 0
    """The sum over its uses: a third for starting a clause, and two thirds for ending one."""


def names(
    groups: Sequence[Group],
    common: Container[str],
    encode: Callable[[Sequence[Sequence[Word]]], Matrix],
) -> list[str | None]:
    """Give each group's name, if it has a phrase that names a matter in `common` stems alone."""
    shortlists = [_shortlist(group, common) for group in groups]
    phrases = [words for shortlist in shortlists for words, _ in shortlist]
    vectors = iter(encode(phrases) if phrases else ())
    found: list[str | None] = []
    for group, shortlist in zip(groups, shortlists, strict=True):
        fits = [next(vectors) @ group.centre + merit for _, merit in shortlist]
        found.append(typed(shortlist[np.argmax(fits)][0]) if fits else None)
    return found


def matter_shares(statements: Sequence[Statement]) -> dict[tuple[str, ...], float]:
    """Give the share of some statements that each word for a matter is in."""
    used = Counter(
        stems
        for statement in statements
        for stems in {word.stems for word in statement.words if word.role is Role.MATTER}
    )
    return {stems: count / len(statements) for stems, count in used.most_common()}


def _shortlist(group: Group, common: Container[str]) -> list[tuple[Sequence[Word], float]]:
    """Give the phrases that are worth encoding, each with what it gains beside its cosine."""
    statements = group.statements[:_STATEMENTS_READ]
    phrases: dict[tuple[tuple[str, ...], ...], _Phrase] = {}
    authors: dict[frozenset[object], set[int]] = defaultdict(set)
    # What is wanted is best said by those who ask for it.
    for statement in (x for x in statements if x.kind == "request" or group.kind != "request"):
        for words, wholeness in _spans(statement.words, common):
            if (phrase := phrases.get(key := tuple([word.stems for word in words]))) is None:
                phrase = phrases[key] = _Phrase(words, authors[_gist(words)])
            phrase.authors |= statement.authors
            phrase.uses += 1
            phrase.wholeness += wholeness
    shares = matter_shares(statements)
    most = max(shares.values(), default=1)
    merits = [
        (each.words, _merit(each, group.kind, shares))
        for each in phrases.values()
        if max(shares.get(word.stems, 0) for word in each.words) >= _LEAST_SHARE
    ]

    def promise(candidate: tuple[Sequence[Word], float]) -> float:
        """Guess the cosine from how usual the phrase's words are in the group."""
        usual = [shares.get(x.stems, 0) / most for x in candidate[0] if x.role is Role.MATTER]
        return float(candidate[1] + 0.5 * sum(usual) / len(usual) ** 0.5)

    return sorted(merits, key=promise, reverse=True)[:_PHRASES_ENCODED]


def _gist(words: Sequence[Word]) -> frozenset[object]:
    return frozenset(
        [x.role if x.role is Role.NEGATOR else x.stems for x in words if x.role < Role.PARTICLE]
    )


def _merit(phrase: _Phrase, kind: str | None, shares: dict[tuple[str, ...], float]) -> float:
    telling = 0.0
    for word in phrase.words if kind in ("complaint", "praise") else ():
        if word.role is Role.NEGATOR:
            telling = 1 if kind == "complaint" else telling
        elif word.value < 0 if kind == "complaint" else word.value > 0:
            is_weak = word.role is Role.VAGUE or shares.get(word.stems, 0) > _SUBJECT_SHARE
            telling = max(telling, 0.6 if is_weak else 1)
    matters = (shares.get(word.stems, 0) for word in phrase.words if word.role is Role.MATTER)
    unusual = sum(max(0, 1 - share / _SUBJECT_SHARE) for share in matters)
    return (
        _COMMON * log(len(phrase.authors) * phrase.uses)
        + _WHOLE * phrase.wholeness / (phrase.uses + 0.3)
        + _TELLING * telling * min(1, (len(phrase.authors) + 1) / _CONFIRMING)
        - _UNUSUAL * unusual
        - _WORDY * max(0, len(phrase.words) - _USUAL_LENGTH)
    )


def _spans(words: Sequence[Word], common: Container[str]) -> Iterator[tuple[Sequence[Word], float]]:
    """Give each run of words that could be a name, and how whole it is."""
    is_known = [x.role is not Role.HIDDEN and all(map(common.__contains__, x.stems)) for x in words]
    starts = True
    for first, opening in enumerate(words):
        starts = starts or opening.gap == ", "
        if opening.role < Role.PARTICLE and opening.gap not in ("-", "/"):
            seen: set[tuple[str, ...]] = set()
            has_matter = False
            for last in range(first, min(first + _LONGEST, len(words))):
                word = words[last]
                if not is_known[last] or word.stems in seen or (seen and word.gap == ", "):
                    break
                seen.add(word.stems)
                has_matter = has_matter or word.role is Role.MATTER
                ends = last + 1 == len(words) or words[last + 1].gap == ", "
                dangles = word.role is Role.VAGUE and not (ends or word.value)
                is_open = dangles or word.role in (Role.NEGATOR, Role.GRAMMAR)
                if has_matter and last > first and not is_open:
                    yield words[first : last + 1], (starts + 2 * ends) / 3
        starts = starts and opening.role in (Role.HIDDEN, Role.PRODUCT, Role.GRAMMAR)
