"""Tell which named groups are one theme in different words."""

from collections.abc import Sequence

import numpy as np

from polarity_rules.themes.groups import Group, Space
from polarity_rules.themes.phrases import claims
from polarity_rules.themes.vectors import Matrix
from polarity_rules.themes.words import Role, Word, typed

SAME_THEME = 0.77
"""The likeness from which two groups are one theme."""
# Likeness is a blend of the cosines of two groups' names and of their centres. It is greater if
# the names have the same matters, and if the same people write both, as "sick" and "ill".
_NAME_SHARE, _SAME_MATTERS, _SAME_AUTHORS = 0.33, 0.25, 1.5
# In groups of about this many, an author or two in common is chance.
_FEW_AUTHORS = 20


def likeness(groups: Sequence[Group], names: Sequence[Sequence[Word]], space: Space) -> Matrix:
    """Give each group's likeness to each. Those of one name are always the same theme."""
    by_name, by_centre = space.encode(names), np.array([group.centre for group in groups])
    texts = [typed(name) for name in names]
    found: Matrix = (
        _NAME_SHARE * by_name @ by_name.T
        + (1 - _NAME_SHARE) * by_centre @ by_centre.T
        + _SAME_MATTERS * _have_same_matters(names)
        + _SAME_AUTHORS * _shared_authors(groups)
        + 4 * np.equal.outer(texts, texts)
    )
    return found


def _have_same_matters(names: Sequence[Sequence[Word]]) -> Matrix:
    matters = [{word.stems for word in name if word.role is Role.MATTER} for name in names]
    # "Keeps crashing" says what "crashes on launch" does, but "card" is not "card declined".
    are_faults = np.array(
        [any(x and x.stems and x.sign < 0 and not x.is_denied for x in claims(n)) for n in names]
    )
    is_within = np.array([[x <= y for y in matters] for x in matters])
    is_same = is_within & (is_within.T | are_faults[:, None])
    return np.asarray(is_same | is_same.T, np.float32)


def _shared_authors(groups: Sequence[Group]) -> Matrix:
    """Give the share of two groups' authors that they have in common, beyond chance."""
    authors = [group.authors for group in groups]
    shared = np.array([[len(one & other) for other in authors] for one in authors], np.float32)
    sizes = np.outer(shared.diagonal(), shared.diagonal())
    beyond_chance = shared - sizes / len(set().union(*authors))
    return np.asarray(beyond_chance / np.sqrt(sizes + _FEW_AUTHORS**2), np.float32)
