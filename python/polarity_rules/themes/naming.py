"""Name a group of statements by a phrase from them that says what is wrong, wanted or liked."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import log

import numpy as np

from polarity_rules.themes.groups import Group, Space, word_shares
from polarity_rules.themes.phrases import Claim, claims, spans
from polarity_rules.themes.words import Role, Word, typed

_STATEMENTS_READ, _PHRASES_ENCODED = 200, 16
# What a phrase gains: for its cosine with the group, for each e times as many authors who make
# its claims, or who use its very words, for being a whole clause, and for saying what is wrong.
_NEAR, _SHARED, _COMMON, _WHOLE, _TELLING = 2.0, 0.09, 0.06, 0.3, 0.7
# The encoder hears a fault that no list has, as in "out of space", and in any language.
_SOUNDS_WRONG = 1.5
# It also tells what is wanted from its subject: "add more coins" from "the coins".
_SOUNDS_ASKED = 1.0
# What it loses: for each word past the usual length, each filler, each pair of words that few
# people wrote, and for leaving out the group's commonest matter.
_USUAL_LENGTH, _WORDY, _FILLER, _ODD_PAIR, _OFF_SUBJECT = 3, 0.04, 0.13, 0.1, 0.2
# A verdict tells less than a fault does. So does the subject: a word that this share of them have.
_VERDICT_TELLS, _SUBJECT_TELLS, _SUBJECT_SHARE = 0.12, 0.25, 0.3
# One author's "not" may be about anything, so a phrase tells in full only if so many bear it out.
# It is still better than a bare subject: "no towels" than "getting towels".
_CONFIRMING, _CONFIRMING_SHARE, _LEAST_TOLD = 4, 0.08, 0.5
# A name needs one matter that this share of the statements have.
_LEAST_SHARE = 0.1
_SIGNS: dict[str | None, int] = {"complaint": -1, "praise": 1}


def names(groups: Sequence[Group], common: Container[str], space: Space) -> list[str | None]:
    """Give each group's name, if it has a phrase that names a matter in `common` stems alone."""
    shortlists = [_Wordings(group, common).shortlist() for group in groups]
    phrases = [words for shortlist in shortlists for words, _ in shortlist]
    vectors = iter(space.encode(phrases) if phrases else ())
    found: list[str | None] = []
    for group, shortlist in zip(groups, shortlists, strict=True):
        aim = _NEAR * group.centre - _SOUNDS_WRONG * _SIGNS.get(group.kind, 0) * space.wrong
        aim += _SOUNDS_ASKED * (group.kind == "request") * space.asking
        fits = [next(vectors) @ aim + merit for _, merit in shortlist]
        found.append(typed(shortlist[np.argmax(fits)][0]) if fits else None)
    return found


@dataclass
class _Phrase:
    claims: frozenset[Claim]
    spellings: Counter[tuple[Word, ...]] = field(default_factory=Counter)
    wholeness: float = 0
    """The sum over its uses."""

    @property
    def uses(self) -> int:
        return self.spellings.total()

    @cached_property
    def words(self) -> Sequence[Word]:
        """As most of its authors typed it: "too many bugs", and not "toooo many bugs"."""
        return max(self.spellings, key=self.spellings.__getitem__)


class _Wordings:
    """The phrases of one group's most typical statements, and who makes which claim."""

    def __init__(self, group: Group, common: Container[str]) -> None:
        statements = group.statements[:_STATEMENTS_READ]
        self._sign, self._common = _SIGNS.get(group.kind), common
        self._shares = word_shares(statements)
        self._confirming = max(_CONFIRMING, _CONFIRMING_SHARE * len(statements))
        self._phrases: dict[tuple[tuple[str, ...], ...], _Phrase] = {}
        self._authors: dict[object, set[int]] = defaultdict(set)
        # What is wanted is best said by those who ask for it.
        for statement in statements:
            if statement.kind == "request" or group.kind != "request":
                self._add(statement.words, statement.authors)

    def shortlist(self) -> list[tuple[Sequence[Word], float]]:
        """Give the phrases that are worth encoding, each with what it gains beside its cosine."""
        shares, most = self._shares, max(self._shares.values(), default=1)
        merits = [
            (phrase.words, self._merit(phrase, most))
            for phrase in self._phrases.values()
            if phrase.uses
            and max(shares[x.stems] for x in phrase.words) >= _LEAST_SHARE
            and not (self._sign == -1 and any(x.is_good_news for x in phrase.claims))
        ]

        def promise(candidate: tuple[Sequence[Word], float]) -> float:
            """Guess the cosine from how usual the phrase's words are in the group."""
            usual = [shares[x.stems] / most for x in candidate[0] if x.role is Role.MATTER]
            return float(candidate[1] + 0.3 * sum(usual) / len(usual) ** 0.5)

        return sorted(merits, key=promise, reverse=True)[:_PHRASES_ENCODED]

    def _add(self, words: Sequence[Word], authors: set[int]) -> None:
        made = claims(words)
        for claim in filter(None, made):
            self._authors[claim.gist] |= authors
            if claim.through:  # Any denial bears out a plain one.
                self._authors[claim._replace(through=()).gist] |= authors
        for span, wholeness in spans(words, self._common):
            key = tuple([word.stems for word in words[span]])
            if (phrase := self._phrases.get(key)) is None:
                own = frozenset(filter(None, claims(words[span])))
                phrase = self._phrases[key] = _Phrase(own)
            # A phrase that is cut off from its "not" says the opposite of its statement.
            if phrase.claims.issubset(made[span]):
                phrase.spellings[tuple(words[span])] += len(authors)
                phrase.wholeness += wholeness * len(authors)

    def _merit(self, phrase: _Phrase, most: float) -> float:
        words = phrase.words
        support = len(set.intersection(*(self._authors[x.gist] for x in phrase.claims)))
        telling = max((self._tells(x) for x in phrase.claims if x.sign == self._sign), default=0)
        told = telling * min(1, support / self._confirming)
        fillers = sum(x.role is Role.VAGUE and not x.value for x in words)
        # "Too expensive app" says no more than "too expensive".
        fillers += words[-1].role is Role.PRODUCT and words[-2].role is not Role.GRAMMAR
        # "Not the staff" tells what it is not, where "no staff" tells what is wrong.
        fillers += (
            words[0].role is Role.NEGATOR and words[1].role is Role.GRAMMAR and not words[0].value
        )
        odd_pairs = sum(
            f"{one.stems[-1]} {other.stems[0]}" not in self._common
            for one, other in pairwise(words)
            if Role.PRODUCT not in (one.role, other.role)
        )
        return (
            _SHARED * log(support)
            + _COMMON * log(phrase.uses)
            + _WHOLE * phrase.wholeness / (phrase.uses + 0.3)
            + _TELLING * (_LEAST_TOLD * bool(told) + (1 - _LEAST_TOLD) * told)
            - _WORDY * max(0, len(words) - _USUAL_LENGTH)
            - _FILLER * fillers
            - _ODD_PAIR * odd_pairs
            - _OFF_SUBJECT * most * all(self._shares[x.stems] < most for x in words)
        )

    def _tells(self, claim: Claim) -> float:
        if not claim.stems:
            return _VERDICT_TELLS
        is_subject = self._shares[claim.stems] >= _SUBJECT_SHARE and not claim.is_failure
        return _SUBJECT_TELLS if is_subject else 1
