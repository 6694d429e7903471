"""Find the themes of a sample: cluster it, carry earlier themes on, name the new, and fit terms."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from polarity_rules.themes import clustering, naming, terms
from polarity_rules.themes.counts import LEAST_AUTHORS, Counts
from polarity_rules.themes.naming import Group
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Flags, Labels, Matrix, members, nearest, unit
from polarity_rules.themes.vetting import Vetter, are_telling
from polarity_rules.themes.words import Reader, Role, Word

# A mean is shrunk as if so many more statements had been 0: the sample's, and then a product's.
_SAMPLE_PRIOR, _PRODUCT_PRIOR = 10, 500
# Two groups are one theme if their names' cosine and their centres' have this mean. Less will do
# if their names have the same matters.
_SAME_THEME, _SAME_MATTERS = 0.85, 0.25
# A statement with this cosine to a person's examples is of their theme.
_LIKE_EXAMPLES = 0.5
# Cues miss about half of the requests, so a theme with this share of them is a request.
_REQUEST_SHARE = 0.35
# Requests are rare beside complaints, and would be crowded out.
_REQUEST_WORTH = 3


@dataclass
class Theme:
    """What is known of a theme, before a person's edits."""

    theme_id: str
    name: str
    kind: str | None
    is_added: bool = False
    terms: dict[str, float] = field(default_factory=dict)
    least_similarity: float = 0
    support: int = 0


class Space(NamedTuple):
    """Where texts lie, by an encoder or by word counts."""

    encode: Callable[[Sequence[Sequence[Word]]], Matrix]
    vague: Matrix
    """The vectors of some sentences that say nothing."""


class Limits(NamedTuple):
    """How many themes to find, and how many terms to keep for each."""

    themes: int
    terms: int


def theme_id(*parts: str) -> str:
    """Give a new theme's id. Its letter keeps a spreadsheet from taking it for a number."""
    return "t" + blake2b(" ".join(parts).encode(), digest_size=4).hexdigest()


class Finder:
    """Finds the themes of praise, or those of all the other statements."""

    def __init__(
        self,
        statements: Sequence[Statement],
        vectors: Matrix,
        space: Space,
        counts: Counts,
        reader: Reader,
    ) -> None:
        self._statements, self._space = statements, space
        self._counts, self._reader = counts, reader
        # What a product's statements share, such as being about mail, tells none of them apart.
        self._mean = vectors.sum(axis=0) / (len(vectors) + _SAMPLE_PRIOR)
        _, products = np.unique([each.product or "" for each in statements], return_inverse=True)
        groups = members(products, products.max() + 1)
        own = groups @ (vectors - self._mean) / (groups.sum(axis=1) + _PRODUCT_PRIOR)[:, None]
        self._is_telling = are_telling(statements, vectors, space.vague)
        self._rows = self._centred(vectors - own[products]) * self._is_telling[:, None]
        # `statement_themes` gives no theme to a statement that names nothing.
        self._features = counts.of([x.words * counts.is_named(x.words) for x in statements])

    def find(
        self, earlier: Sequence[Theme], added: Sequence[tuple[Theme, list[int]]], limits: Limits
    ) -> list[Theme]:
        """Give the themes. Each of `added` comes with the rows that are its examples."""
        if not (is_telling := self._is_telling).any():
            return []
        rows, labels = self._rows[is_telling], np.full(len(self._rows), -1)
        near, before = clustering.neighbours(rows), self._apply(earlier)[is_telling]
        labels[is_telling] = clustering.cluster(rows, near, before, len(earlier))
        known = dict(enumerate(earlier))
        for theme, examples in added:
            is_like = self._rows @ unit(self._rows[examples].sum(axis=0)) >= _LIKE_EXAMPLES
            labels[is_like] = labels[examples] = label = max([labels.max(), *known]) + 1
            known[label] = theme
        groups = {x: self._group(labels == x) for x in np.unique(labels[is_telling]).tolist()}
        lasting, new = self._chosen(groups, known, limits.themes)
        if not (lasting or new):
            return []
        themes, labels = self._distinct(lasting, new, groups, labels)
        # What says nothing is to be like no theme.
        lessons = np.zeros_like(self._rows)
        lessons[is_telling] = unit(rows + near @ rows)
        return self._fitted(themes, labels, lessons, limits.terms)

    def _centred(self, vectors: Matrix) -> Matrix:
        return unit((vectors - self._mean) * vectors.any(axis=1, keepdims=True))

    def _encode(self, texts: Sequence[Sequence[Word]]) -> Matrix:
        return self._centred(self._space.encode(texts))

    def _apply(self, themes: Sequence[Theme]) -> Labels:
        """Give each statement's theme by those themes' terms, whichever encoder taught them."""
        weights = np.zeros((len(self._counts.features), len(themes)), np.float32)
        for column, theme in enumerate(themes):
            for feature in filter(self._counts.columns.__contains__, theme.terms):
                weights[self._counts.columns[feature], column] = theme.terms[feature]
        least = np.array([theme.least_similarity for theme in themes], np.float32)
        return terms.assign(self._features @ weights, least)

    def _group(self, is_member: Flags) -> Group:
        (rows,) = is_member.nonzero()
        centre = unit(total := self._rows[rows].sum(axis=0))
        rows = rows[(self._rows[rows] @ -centre).argsort(kind="stable")]
        statements = [self._statements[row] for row in rows.tolist()]
        kind, worth = _kind(statements), float(total @ total) / len(rows)
        return Group(statements, kind, centre, worth * (_REQUEST_WORTH if kind == "request" else 1))

    def _chosen(
        self, groups: dict[int, Group], known: dict[int, Theme], most: int
    ) -> tuple[dict[int, Theme], dict[int, Theme]]:
        """Give the known themes that last, and new ones for the best of the other groups."""
        best = sorted(
            (label for label, group in groups.items() if _support(group) >= LEAST_AUTHORS),
            key=lambda label: -groups[label].worth,
        )
        # A known theme goes only when it is well out of the running.
        lasting = {
            label: known[label]
            for place, label in enumerate(best)
            if label in known and (place < 2 * most or known[label].is_added)
        }
        vague = self._centred(self._space.vague)
        vetter = Vetter(self._statements, vague, self._reader.language.code)
        real = [label for label in best if label in known or vetter.is_real(groups[label])]
        unnamed = {label: groups[label] for label in real[:most] if label not in known}
        names = naming.names(list(unnamed.values()), self._counts.common, self._encode)
        return lasting, {
            label: Theme(theme_id(group.kind or "", name), name, group.kind)
            for (label, group), name in zip(unnamed.items(), names, strict=True)
            if name
        }

    def _distinct(
        self,
        known: dict[int, Theme],
        new: dict[int, Theme],
        groups: dict[int, Group],
        labels: Labels,
    ) -> tuple[list[Theme], Labels]:
        """Number themes from 0. A new one joins any before it that says the same."""
        both = known | new
        names = [theme.name for theme in both.values()]
        words = self._reader.words(names)
        by_name, by_centre = self._encode(words), np.array([groups[x].centre for x in both])
        matters = [{word.stems for word in name if word.role is Role.MATTER} for name in words]
        likeness = (by_name @ by_name.T + by_centre @ by_centre.T) / 2
        # "Keeps crashing" says what "crashes on launch" does, but "card" is not "card declined".
        are_faults = np.array(
            [any(x.role is Role.MATTER and x.value < 0 for x in name) for name in words]
        )
        is_within = np.array([[x <= y for y in matters] for x in matters])
        is_same = (is_within & is_within.T) | (is_within & are_faults[:, None])
        likeness += _SAME_MATTERS * (is_same | is_same.T)
        likeness += 2 * np.equal.outer(names, names)
        firsts: dict[int, Theme] = {}
        final = np.full(len(labels), -1)
        for row, (label, theme) in enumerate(both.items()):
            (place,) = nearest(likeness[[row]][:, list(firsts)], _SAME_THEME)
            if place < 0 or label in known:
                place, firsts[row] = len(firsts), theme
            final[labels == label] = place
        return list(firsts.values()), final

    def _fitted(
        self, themes: Sequence[Theme], labels: Labels, lessons: Matrix, most_terms: int
    ) -> list[Theme]:
        weights, least = terms.fit(
            self._features, self._counts.rarity, self._rows, lessons, labels, most_terms
        )
        fitted = []
        for label, theme in enumerate(themes):
            (rows,), group = weights[:, label].nonzero(), self._group(labels == label)
            fitted.append(
                replace(
                    theme,
                    kind=theme.kind or group.kind or ("complaint" if theme.is_added else None),
                    terms={self._counts.features[x]: _rounded(weights[x, label]) for x in rows},
                    least_similarity=_rounded(least[label]),
                    support=_support(group),
                )
            )
        return [theme for theme in fitted if theme.terms]


def _rounded(number: np.floating) -> float:
    return round(float(number), 3)


def _support(group: Group) -> int:
    return len(set().union(*(each.authors for each in group.statements)))


def _kind(statements: Sequence[Statement]) -> str | None:
    kinds = Counter(each.kind for each in statements)
    if kinds["praise"]:
        return "praise"
    if kinds["request"] >= max(_REQUEST_SHARE * len(statements), LEAST_AUTHORS):
        return "request"
    if 2 * kinds["question"] > len(statements):
        return "question"
    return "complaint" if kinds["complaint"] else "request" if kinds["request"] else None
