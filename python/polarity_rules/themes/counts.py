"""Statements as counts of their stems, and of pairs of stems."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Matrix, unit
from polarity_rules.themes.words import Role, Word

LEAST_AUTHORS = 3
"""Nothing that fewer people wrote goes into the model."""
# A pair says much of what its words say.
_PAIR_WEIGHT = 0.6
_DIMENSIONS = 100
_NAMING, _UNSEEN = (Role.MATTER, Role.PROPER, Role.EMPTY), (Role.HIDDEN, Role.PRODUCT)


def _features(words: Sequence[Word], unseen: Container[Role] = _UNSEEN) -> Iterator[str]:
    stems = ["" if word.role in unseen else stem for word in words for stem in word.stems]
    yield from filter(None, stems)
    yield from (f"{one} {other}" for one, other in pairwise(stems) if one and other)


class Counts:
    """The features that enough of a sample's authors used."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        authors: dict[str, set[int]] = defaultdict(set)
        for statement in statements:
            for feature in _features(statement.words):
                authors[feature] |= statement.authors
        self.features = sorted(name for name in authors if len(authors[name]) >= LEAST_AUTHORS)
        words = Counter(word for statement in statements for word in statement.words)
        # A stem goes by most of its uses: one "actual" does not make a matter of "actually".
        votes: Counter[str] = Counter()
        for word, uses in words.items():
            for stem in word.stems:
                votes[stem] += uses if word.role in _NAMING else -uses * (word.role not in _UNSEEN)
        naming = {stem for stem, lead in votes.items() if lead > 0}
        self.is_naming = np.array([not naming.isdisjoint(x.split()) for x in self.features], bool)
        self.common = {
            *self.features,
            *(x for word in words if word.role is Role.PRODUCT for x in word.stems),
        }
        """The stems that a name may have."""
        self.vague = {x for x in self.common - naming if " " not in x}
        """The stems that name nothing."""
        self.columns = {name: column for column, name in enumerate(self.features)}
        everyone = len(set().union(*(statement.authors for statement in statements)))
        used = np.array([len(authors[name]) for name in self.features], np.float32)
        is_pair = np.array([" " in name for name in self.features], bool)
        self.rarity = np.log1p(everyone / used) * np.where(is_pair, _PAIR_WEIGHT, 1).astype("f4")
        """Each feature's inverse document frequency."""

    def is_named(self, words: Sequence[Word]) -> bool:
        """Tell whether any of some words names something."""
        return any(stem not in self.vague for word in words for stem in word.stems)

    def marked(self, name: Sequence[Word]) -> list[Word]:
        """Give a name's words, with the role that those for the product have in the sample."""
        return [
            word._replace(role=Role.PRODUCT)
            if word.role is Role.MATTER and not self.is_named([word])
            else word
            for word in name
        ]

    def of(
        self, texts: Sequence[Sequence[Word]], unseen: Container[Role] = _UNSEEN
    ) -> sparse.csr_array:
        """Give a row for each text, divided by a root of its length as in `statement_themes`."""
        found = [
            [self.columns[x] for x in _features(each, unseen) if x in self.columns]
            for each in texts
        ]
        sizes = [len(columns) for columns in found]
        lengths = np.array([sum(len(word.stems) for word in each) for each in texts], np.float32)
        columns = np.fromiter((column for each in found for column in each), np.int32)
        counts = sparse.csr_array(
            (np.repeat(1 / np.sqrt(lengths + 2), sizes), columns, np.cumsum([0, *sizes])),
            (len(texts), len(self.features)),
        )
        counts.sum_duplicates()
        return counts


class WordCounts:
    """What stands in for an encoder: latent semantic analysis of the sample's own words."""

    def __init__(self, counts: Counts, sample: sparse.csr_array) -> None:
        self._counts = counts
        weights = counts.rarity * np.where(counts.is_naming, 1, 0.25).astype(np.float32)
        rows = sample * weights
        rows = sparse.csr_array(rows / np.sqrt((rows * rows).sum(axis=1) + 1e-9)[:, None])
        # A few steps of subspace iteration find the main directions well enough.
        basis = np.random.default_rng(0).standard_normal((len(weights), _DIMENSIONS), np.float32)
        for _ in range(4):
            basis = np.linalg.qr(rows.T @ (rows @ basis)).Q
        self._basis: Matrix = weights[:, None] * basis

    def encode(self, texts: Sequence[Sequence[Word]]) -> Matrix:
        """Give each text a unit vector, or zeros if none of its words is known."""
        return unit(self._counts.of(texts) @ self._basis)
