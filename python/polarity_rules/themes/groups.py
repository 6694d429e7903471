"""Statements that may make a theme, and the space that they lie in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from polarity_rules.themes.counts import LEAST_AUTHORS
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Matrix
from polarity_rules.themes.words import Role, Word

# Cues miss about half of the requests, so a group with this share of them is a request.
_REQUEST_SHARE = 0.35


class Space(NamedTuple):
    """Where texts lie, by an encoder or by word counts."""

    encode: Callable[[Sequence[Sequence[Word]]], Matrix]
    vague: Matrix
    """The vectors of some sentences that say nothing."""
    partings: Matrix
    """Those of some that only part with the product: "i deleted this"."""
    wrong: Matrix
    """The direction from what is right to what is wrong, or zeros for word counts."""
    asking: Matrix | float = 0
    """The direction in which a sample's requests lie, from the rest of it."""


class Group(NamedTuple):
    """Statements that are to have one name, the most typical first."""

    statements: list[Statement]
    kind: str | None
    centre: Matrix
    worth: float
    """How much of the sample's variance its centre explains."""

    @property
    def authors(self) -> set[int]:
        """All who wrote one of its statements."""
        return set().union(*(each.authors for each in self.statements))


def usual_kind(statements: Sequence[Statement]) -> str | None:
    """Give the kind of a theme of these statements."""
    kinds = Counter(each.kind for each in statements)
    if kinds["praise"]:
        return "praise"
    is_request = [each.kind == "request" for each in statements]
    share = np.average(is_request, weights=[each.stands_for for each in statements])
    if share >= _REQUEST_SHARE and kinds["request"] >= LEAST_AUTHORS:
        return "request"
    if 2 * kinds["question"] > len(statements):
        return "question"
    return "complaint" if kinds["complaint"] else "request" if kinds["request"] else None


def word_shares(
    statements: Sequence[Statement], role: Role = Role.MATTER
) -> dict[tuple[str, ...], float]:
    """Give the share of some statements that each word of a role is in. Any other's is 0."""
    used = Counter(
        stems
        for statement in statements
        for stems in {word.stems for word in statement.words if word.role is role}
    )
    return defaultdict(float, {stems: n / len(statements) for stems, n in used.items()})
