"""Tell the statements and the groups that are about something from those that are not."""

from collections.abc import Sequence
from heapq import nlargest

import numpy as np

from polarity_rules.themes.groups import Group, word_shares
from polarity_rules.themes.phrases import claims
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Flags, Matrix, unit
from polarity_rules.themes.words import Role
from polarity_rules.tokenizing.detection import alike, languages_of

# The cosine with a sentence that says nothing from which a statement says nothing either, and the
# same for a group's centre, once what all statements share is taken off.
_VAGUE_STATEMENT, _VAGUE_GROUP = 0.7, 0.55
# An encoder hardly tells "can't delete it" from "I deleted it", so a group needs more by this
# times the share of its statements in which something fails.
_BESIDE_FAILURES = 0.5
# The three matters that most set a group apart need this many uses for each statement, beyond
# what chance gives. Texts that the encoder cannot read, such as a dialect's, only seem alike.
_LEAST_FOCUS = 0.1
# They need more where the statements share a proper noun: a town is no complaint.
_BESIDE_NAME = 0.3
# A detector does not know a language in another's letters, but our lists know few of its words.
_LEAST_LISTED = 0.5
_DETECTED_STATEMENTS = 50


def are_telling(statements: Sequence[Statement], vectors: Matrix, vague: Matrix) -> Flags:
    """Flag the statements that name a matter, and a person's examples."""
    has_matter = np.array([any(x.role is Role.MATTER for x in each.words) for each in statements])
    is_verdict = (vectors @ vague.T >= _VAGUE_STATEMENT).any(axis=1)
    is_example = np.array([each.review_key is None for each in statements])
    found: Flags = (has_matter & ~is_verdict & vectors.any(axis=1)) | is_example
    return found


class Vetter:
    """Judges the groups of one sample."""

    def __init__(
        self, statements: Sequence[Statement], vectors: Matrix, idle: Matrix, language: str
    ) -> None:
        """Take the statements' vectors and some `idle` sentences', less the sample's mean."""
        self._vectors, self._idle, self._languages = vectors, unit(idle), alike([language])
        self._is_failure = np.array(
            [any(x and x.is_failure for x in claims(each.words)) for each in statements]
        )
        self._usual = word_shares(statements)
        self._least_listed = _LEAST_LISTED * _listed_share(statements)

    def is_vague(self, is_member: Flags) -> bool:
        """Tell whether a group only judges the product, or parts with it."""
        cosines = self._idle @ unit(self._vectors[is_member].sum(axis=0))
        least = _VAGUE_GROUP + _BESIDE_FAILURES * self._is_failure[is_member].mean()
        return bool((cosines >= least).any())

    def is_real(self, group: Group) -> bool:
        """Tell a matter from a medley, and from texts that only share a name."""
        statements = group.statements
        beyond = [share - self._usual[x] for x, share in word_shares(statements).items()]
        focus = sum(share - 1 / len(statements) for share in nlargest(3, beyond))
        named = max(word_shares(statements, Role.PROPER).values(), default=0)
        return focus >= max(_LEAST_FOCUS, _BESIDE_NAME * named)

    def is_foreign(self, group: Group) -> bool:
        """Tell whether a group is in another language than the sample's."""
        statements = group.statements
        (spoken,) = languages_of([" ".join(x.text for x in statements[:_DETECTED_STATEMENTS])])
        is_other = spoken is not None and spoken not in self._languages
        return is_other or _listed_share(statements) < self._least_listed


def _listed_share(statements: Sequence[Statement]) -> float:
    words = [word for statement in statements for word in statement.words]
    listed = [x for x in words if x.role > Role.PROPER or x.role is Role.NEGATOR or x.value]
    return len(listed) / len(words)
