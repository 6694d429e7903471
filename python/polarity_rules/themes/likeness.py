"""Tell which named groups are one theme in different words."""

from collections.abc import Sequence
from itertools import compress, groupby

import numpy as np

from polarity_rules.themes.groups import Group, Space
from polarity_rules.themes.phrases import Claim, claims
from polarity_rules.themes.vectors import Matrix
from polarity_rules.themes.words import Role, Word, typed

SAME_THEME = 0.75
"""The likeness from which two groups are one theme."""
# Likeness is a blend of the cosines of two groups' names and of their centres. It is greater if
# the names have the same matters, and if the same people write both, as "sick" and "ill".
_NAME_SHARE, _SAME_MATTERS, _SAME_AUTHORS = 0.2, 0.25, 1.5
# In groups of about this many, an author or two in common is chance.
_FEW_AUTHORS = 20
# More in common than this tells only that one story has both: a late room, and the front desk.
_MOST_SHARED = 0.1
# Two words for a fault that have this cosine say the same, as "slow" and "laggy" do.
_SYNONYMS = 0.42


def likeness(groups: Sequence[Group], names: Sequence[Sequence[Word]], space: Space) -> Matrix:
    """Give each group's likeness to each. Those whose names read the same are always one theme."""
    by_name, by_centre = space.encode(names), np.array([group.centre for group in groups])
    texts = [typed(name) for name in names]
    gists = [f"{group.kind} {_gist(name)}" for group, name in zip(groups, names, strict=True)]
    found: Matrix = (
        _NAME_SHARE * by_name @ by_name.T
        + (1 - _NAME_SHARE) * by_centre @ by_centre.T
        + _SAME_MATTERS * _same_matters(names, space)
        + _SAME_AUTHORS * _shared_authors(groups).clip(max=_MOST_SHARED)
        + 4 * (np.equal.outer(texts, texts) | np.equal.outer(gists, gists))
    )
    return found


def _gist(name: Sequence[Word]) -> str:
    """Give the fault that a name tells of, without verdicts, padding, spaces and doubled letters.

    A reader cannot tell "can't login" from "cannot log in", nor "annoying ads" from "bad adds".
    """
    made = claims(name)
    if not any(claim.sign < 0 for claim in filter(None, made)):
        return typed(name)
    parts = [
        "!" * bool(claim and claim.is_denied) + "".join(word.stems)
        for word, claim in zip(name, made, strict=True)
        if not (word.is_padding or word.role in (Role.NEGATOR, Role.PRODUCT))
        and (word.role is Role.MATTER or not word.value)
    ]
    return "".join(letter for letter, _ in groupby("".join(parts)))


def _same_matters(names: Sequence[Sequence[Word]], space: Space) -> Matrix:
    matters, synonyms = [_matters(name) for name in names], _synonyms(names, space)
    spellings = [set().union(*each) for each in matters]
    spellings = [own.union(*(synonyms.get(x, ()) for x in own)) for own in spellings]
    faults = np.array([max(map(_fault, filter(None, claims(x))), default=0) for x in names])
    is_within = np.array([[not any(map(y.isdisjoint, x)) for y in spellings] for x in matters])
    found = is_within * np.maximum(is_within.T, faults[:, None])
    return np.asarray(np.maximum(found, found.T), np.float32)


def _synonyms(names: Sequence[Sequence[Word]], space: Space) -> dict[str, list[str]]:
    """Give the stems of each fault in some names, with those of the faults that mean the same."""
    words = [word for name in names[::-1] for word in name if word.role is Role.MATTER]
    if not (faults := {"".join(word.stems): [word] for word in words if word.value < 0}):
        return {}
    vectors = space.encode(list(faults.values()))
    rows = zip(faults, vectors @ vectors.T >= _SYNONYMS, strict=True)
    return {stem: list(compress(faults, row)) for stem, row in rows}


def _matters(name: Sequence[Word]) -> list[set[str]]:
    """Give each matter's stems, alone and joined to the next word's: "log in" is "login"."""
    stems = ["".join(word.stems) for word in name]
    return [
        {stems[place], "".join(stems[place : place + 2])}
        for place, word in enumerate(name)
        if word.role is Role.MATTER
    ]


def _fault(claim: Claim) -> float:
    """Say how far a name with this claim stands for a longer one.

    "Keeps crashing" says what "crashes on launch" does, "can't cancel" may be of a subscription or
    of an order, and "card" is not "card declined".
    """
    if claim.is_denied:
        return 0.5 * claim.is_failure
    return float(bool(claim.stems) and claim.sign < 0)


def _shared_authors(groups: Sequence[Group]) -> Matrix:
    """Give the share of two groups' authors that they have in common, beyond chance."""
    authors = [group.authors for group in groups]
    shared = np.array([[len(one & other) for other in authors] for one in authors], np.float32)
    sizes = np.outer(shared.diagonal(), shared.diagonal())
    beyond_chance = shared - sizes / len(set().union(*authors))
    return np.asarray(beyond_chance / np.sqrt(sizes + _FEW_AUTHORS**2), np.float32)
