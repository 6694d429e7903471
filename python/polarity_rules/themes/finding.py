"""Find the themes of a sample: cluster it, carry earlier themes on, name the new, and fit terms."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

import numpy as np
from scipy import sparse

from polarity_rules.themes import clustering, naming, terms
from polarity_rules.themes.counts import LEAST_AUTHORS, Counts
from polarity_rules.themes.sample import Statement, Word
from polarity_rules.themes.vectors import Labels, Matrix, nearest, unit
from polarity_rules.tokenizing.detection import alike, languages_of

# A group is vague if its centre has this cosine with a sentence that says nothing.
_VAGUE = 0.5
# Two groups whose names have this cosine are one theme.
_SAME_NAME = 0.8
# A statement with this cosine to a person's examples is of their theme.
_LIKE_EXAMPLES = 0.5
# Cues miss about half of the requests, so a theme with this share of them is a request.
_REQUEST_SHARE = 0.35


@dataclass
class Theme:
    """What is known of a theme, before a person's edits."""

    theme_id: str
    name: str
    kind: str
    is_added: bool = False
    terms: dict[str, float] = field(default_factory=dict)
    least_similarity: float = 0
    support: int = 0


@dataclass(frozen=True)
class Space:
    """Where texts lie, by an encoder or by word counts."""

    encode: Callable[[Sequence[Sequence[Word]]], Matrix]
    words: Callable[[str], list[Word]]
    vague: Matrix
    """The vectors of some sentences that say nothing."""


def theme_id(*parts: str) -> str:
    """Give a new theme's id. Its letter keeps a spreadsheet from taking it for a number."""
    return "t" + blake2b(" ".join(parts).encode(), digest_size=4).hexdigest()


class Finder:
    """Finds the themes of praise, or those of all the other statements."""

    def __init__(
        self, statements: Sequence[Statement], vectors: Matrix, space: Space, counts: Counts
    ) -> None:
        self._statements, self._space, self._counts = statements, space, counts
        # What all the statements share, such as being about an app, tells none of them apart.
        self._mean = vectors.sum(axis=0) / (len(vectors) + 10)
        self._rows = self._centred(vectors)
        self._features = counts.of([each.words for each in statements])

    def find(
        self, earlier: Sequence[Theme], added: Sequence[tuple[Theme, list[int]]], language: str
    ) -> list[Theme]:
        """Give the themes. Each of `added` comes with the rows that are its examples."""
        near = clustering.neighbours(self._rows)
        labels = clustering.cluster(self._rows, near, self._apply(earlier), len(earlier))
        themes = dict(enumerate(earlier))
        for theme, examples in added:
            is_like = self._rows @ unit(self._rows[examples].sum(axis=0)) >= _LIKE_EXAMPLES
            labels[is_like] = labels[examples] = label = max([labels.max(), *themes]) + 1
            themes[label] = theme
        groups = {label: self._group(labels == label) for label in np.unique(labels).tolist()}
        groups = {
            label: group for label, group in groups.items() if _support(group) >= LEAST_AUTHORS
        }
        new = [
            label
            for label in groups
            if label not in themes and self._is_real(groups[label], language)
        ]
        found = naming.names([groups[label] for label in new], self._counts.columns, self._encode)
        for label, name in zip(new, found, strict=True):
            if name:
                themes[label] = Theme(theme_id(groups[label].kind, name), name, groups[label].kind)
        # Where two are one, an earlier theme takes the other in, or else the larger does.
        order = sorted(themes.keys() & groups, key=lambda x: (x in new, -_support(groups[x]), x))
        final = np.full(len(labels), -1)
        kept: list[Theme] = []
        for label, place in zip(
            order, self._places([themes[x] for x in order], [x in new for x in order]), strict=True
        ):
            final[labels == label] = place
            if place == len(kept):
                kept.append(themes[label])
        return self._fitted(kept, final, near) if kept else []

    def _centred(self, vectors: Matrix) -> Matrix:
        return unit((vectors - self._mean) * vectors.any(axis=1, keepdims=True))

    def _encode(self, texts: Sequence[Sequence[Word]]) -> Matrix:
        return self._centred(self._space.encode(texts))

    def _apply(self, themes: Sequence[Theme]) -> Labels:
        """Give each statement's theme by those themes' terms, whichever encoder taught them."""
        weights = np.zeros((len(self._counts.features), len(themes)), np.float32)
        for column, theme in enumerate(themes):
            for feature in theme.terms.keys() & self._counts.columns:
                weights[self._counts.columns[feature], column] = theme.terms[feature]
        similarities = self._features @ weights
        return nearest(similarities * (similarities >= [x.least_similarity for x in themes]), 1e-9)

    def _group(self, is_member: Labels) -> naming.Group:
        (rows,) = is_member.nonzero()
        centre = unit(self._rows[rows].sum(axis=0))
        statements = [
            self._statements[row]
            for row in rows[(self._rows[rows] @ -centre).argsort(kind="stable")]
        ]
        return naming.Group(statements, _kind(statements), centre)

    def _is_real(self, group: naming.Group, language: str) -> bool:
        """Tell a matter from a vague verdict, and from texts that only share a language."""
        if (self._centred(self._space.vague) @ group.centre >= _VAGUE).any():
            return False
        (spoken,) = languages_of([" ".join(each.text for each in group.statements[:50])])
        return spoken is None or spoken in alike([language])

    def _places(self, themes: Sequence[Theme], are_new: Sequence[bool]) -> list[int]:
        """Number themes from 0, giving a new one the number of an earlier one with a like name."""
        if not themes:
            return []
        vectors = self._encode([self._space.words(theme.name) for theme in themes])
        firsts: list[int] = []
        places = []
        for row, is_new in enumerate(are_new):
            (place,) = nearest(vectors[[row]] @ vectors[firsts].T, _SAME_NAME)
            if place < 0 or not is_new:
                place = len(firsts)
                firsts.append(row)
            places.append(int(place))
        return places

    def _fitted(
        self, themes: Sequence[Theme], labels: Labels, near: sparse.csr_array
    ) -> list[Theme]:
        weights, least = terms.fit(self._features, self._counts.rarity, self._rows, near, labels)
        fitted = []
        for label, theme in enumerate(themes):
            column, group = weights[:, [label]], self._group(labels == label)
            features = (self._counts.features[row] for row in column.indices)
            fitted.append(
                replace(
                    theme,
                    kind=theme.kind or group.kind,
                    terms={
                        x: round(float(w), 3) for x, w in zip(features, column.data, strict=True)
                    },
                    least_similarity=round(float(least[label]), 3),
                    support=_support(group),
                )
            )
        return [theme for theme in fitted if theme.terms]


def _support(group: naming.Group) -> int:
    return len(set().union(*(each.authors for each in group.statements)))


def _kind(statements: Sequence[Statement]) -> str:
    kinds = Counter(each.kind for each in statements)
    if kinds["praise"]:
        return "praise"
    if kinds["request"] >= _REQUEST_SHARE * len(statements):
        return "request"
    return "question" if 2 * kinds["question"] > len(statements) else "complaint"
