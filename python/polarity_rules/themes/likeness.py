"""Tell which named groups are one theme in different words."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np

from polarity_rules.themes.groups import Group, Space
from polarity_rules.themes.phrases import Claim, claims
from polarity_rules.themes.vectors import Matrix
from polarity_rules.themes.words import Role, Word, typed

SAME_THEME = 0.75
"""The likeness from which two groups are one theme."""
# Likeness is a blend of the cosines of two groups' names and of their centres. It is greater if
# the names have the same matters or the same fault, and if the same people write both.
_NAME_SHARE, _SAME_MATTERS, _SAME_FAULT, _SAME_AUTHORS = 0.2, 0.25, 0.25, 1.5
# In groups of about this many, an author or two in common is chance.
_FEW_AUTHORS = 20
# More in common than this tells only that one story has both: a late room, and the front desk.
_MOST_SHARED = 0.1
# One subject has many faults, but two wishes about it are mostly the same one.
_BOTH_REQUESTS = 0.15


def likeness(
    groups: Sequence[Group],
    names: Sequence[Sequence[Word]],
    space: Space,
    senses: Mapping[str, str],
) -> Matrix:
    """Give each group's likeness to each. Those whose names read the same are always one theme."""
    by_name, by_centre = space.encode(names), np.array([group.centre for group in groups])
    texts = [typed(name) for name in names]
    gists = [f"{group.kind} {_gist(name)}" for group, name in zip(groups, names, strict=True)]
    is_request = [group.kind == "request" for group in groups]
    found: Matrix = (
        _NAME_SHARE * by_name @ by_name.T
        + (1 - _NAME_SHARE) * by_centre @ by_centre.T
        + _same_matters(names, senses)
        + _BOTH_REQUESTS * np.outer(is_request, is_request)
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


def _same_matters(names: Sequence[Sequence[Word]], senses: Mapping[str, str]) -> Matrix:
    """Give what two names gain where one has all the other's matters.

    "Keeps crashing" says what "crashes on launch" does, but "card" is not "card declined".
    """
    made = [_matters(name, senses) for name in names]
    spellings = [set().union(*(own for own, _ in each)) for each in made]
    faults = [
        {(x, claim.is_denied) for own, claim in each if claim.sign < 0 for x in own}
        for each in made
    ]
    is_within = np.array([[all(own & y for own, _ in x) for y in spellings] for x in made])
    shares_fault = np.array([[bool(x & y) for y in faults] for x in faults])
    found = _SAME_MATTERS * (is_within & is_within.T) + _SAME_FAULT * shares_fault
    return np.asarray(found * (is_within | is_within.T), np.float32)


def _matters(name: Sequence[Word], senses: Mapping[str, str]) -> list[tuple[set[str], Claim]]:
    """Give each matter's senses, alone and with the next word ("log in"), and its claim."""
    stems = ["".join(word.stems) for word in name]
    return [
        ({senses.get(x, x) for x in (stems[place], "".join(stems[place : place + 2]))}, claim)
        for place, claim in enumerate(claims(name))
        if claim and name[place].role is Role.MATTER
    ]


def _shared_authors(groups: Sequence[Group]) -> Matrix:
    """Give the share of two groups' authors that they have in common, beyond chance."""
    authors = [group.authors for group in groups]
    shared = np.array([[len(one & other) for other in authors] for one in authors], np.float32)
    sizes = np.outer(shared.diagonal(), shared.diagonal())
    beyond_chance = shared - sizes / len(set().union(*authors))
    return np.asarray(beyond_chance / np.sqrt(sizes + _FEW_AUTHORS**2), np.float32)
