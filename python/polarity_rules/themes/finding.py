"""Find the themes of a sample: cluster it, carry earlier themes on, name the new, and fit terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from polarity_rules.themes import clustering, naming, terms
from polarity_rules.themes.counts import LEAST_AUTHORS, Counts
from polarity_rules.themes.groups import Group, Space, usual_kind
from polarity_rules.themes.likeness import SAME_THEME, likeness
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Flags, Labels, Matrix, centres, members, nearest, unit
from polarity_rules.themes.vetting import Vetter, are_telling
from polarity_rules.themes.words import Reader, Word

# A mean is shrunk as if so many more statements had been 0: the sample's, and then a product's.
_SAMPLE_PRIOR, _PRODUCT_PRIOR = 10, 500
# How much the rest of a review counts towards what one of its statements is about.
_CONTEXT = 0.75
# The main directions of sentences that say nothing count less: they tell only how cross one is.
_VAGUE_DIRECTIONS, _VAGUE_DAMPING = 10, 0.5
# A statement teaches what it says, and what its neighbours say by this much.
_NEIGHBOURS_WEIGHT = 2.5
# A statement with this cosine to a person's examples is of their theme.
_LIKE_EXAMPLES = 0.5
# A group may join a theme by its name and have under this cosine with it: "adds" is far from "ads".
_APART = 0.65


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
        self._statements, self._counts, self._reader = statements, counts, reader
        # What a product's statements share, such as being about mail, tells none of them apart.
        self._mean = vectors.sum(axis=0) / (len(vectors) + _SAMPLE_PRIOR)
        tones = np.linalg.svd(unit(space.vague - self._mean), full_matrices=False).Vh
        self._tones = tones[:_VAGUE_DIRECTIONS]
        _, products = np.unique([each.product or "" for each in statements], return_inverse=True)
        groups = members(products, products.max() + 1)
        plain = vectors - self._mean
        own = groups @ plain / (groups.sum(axis=1) + _PRODUCT_PRIOR)[:, None]
        idle = np.concatenate([space.vague, space.partings]) - self._mean
        self._vetter = Vetter(statements, plain, idle, reader.language.code)
        self._is_telling = are_telling(statements, vectors, space.vague)
        self._alone = self._centred(vectors - own[products]) * self._is_telling[:, None]
        self._rows = _in_context(statements, self._alone) * self._is_telling[:, None]
        self._is_request = np.array([each.kind == "request" for each in statements])
        self._space = space._replace(
            encode=lambda texts: self._centred(space.encode(texts)),
            asking=unit(self._alone[self._is_request].sum(axis=0)),
        )
        # `statement_themes` gives no theme to a statement that names nothing. It goes by stems, so
        # it sees a product's name too, if a word that is not hidden has the same stem.
        named = [x.words * counts.is_named(x.words) for x in statements]
        self._features = counts.of(named, unseen=())

    def find(
        self, earlier: Sequence[Theme], added: Sequence[tuple[Theme, list[int]]], limits: Limits
    ) -> list[Theme]:
        """Give the themes. Each of `added` comes with the rows that are its examples."""
        if not (is_telling := self._is_telling).any():
            return []
        rows, labels = self._rows[is_telling], np.full(len(self._rows), -1)
        near = clustering.neighbours(rows, self._is_request[is_telling])
        before = self._apply(earlier)[is_telling]
        labels[is_telling] = clustering.cluster(rows, near, before, len(earlier))
        known = dict(enumerate(earlier))
        for theme, examples in added:
            is_like = self._rows @ unit(self._rows[examples].sum(axis=0)) >= _LIKE_EXAMPLES
            labels[is_like] = labels[examples] = label = max([labels.max(), *known]) + 1
            known[label] = theme
        groups = {x: self._group(labels == x) for x in np.unique(labels[is_telling]).tolist()}
        idle = [
            label
            for label, group in groups.items()
            if label not in known
            and (self._vetter.is_vague(labels == label) or self._vetter.is_foreign(group))
        ]
        groups = {label: group for label, group in groups.items() if label not in idle}
        lasting, new = self._chosen(groups, known, limits.themes)
        if not (lasting or new):
            return []
        # What says nothing, or says it in another language, is to be like no theme.
        # Lessons leave the context out: it would teach a statement's words what others said.
        lessons, alone = np.zeros_like(self._rows), self._alone[is_telling]
        lessons[is_telling] = unit(alone + _NEIGHBOURS_WEIGHT * (near @ alone))
        lessons[np.isin(labels, idle)] = 0
        themes, places = self._distinct(lasting, new, groups)
        labels = np.array([places.get(label, -1) for label in labels.tolist()])
        parts = [(place, groups[label].centre) for label, place in places.items()]
        by_centre = _cosines(lessons, centres(self._rows, labels, len(themes)), parts)
        # With its verdict, "horrible redesign" would teach that all that is horrible is about it.
        names = [[x for x in name if not x.is_verdict] for name in self._names(themes)]
        by_name = self._alone @ self._space.encode(names).T
        wanted = terms.targets(by_centre, by_name * lessons.any(axis=1, keepdims=True), labels)
        weights, least = terms.fit(
            self._features, self._counts.rarity, wanted, labels, limits.terms
        )
        return self._fitted(themes, labels, weights, least)

    def _centred(self, vectors: Matrix) -> Matrix:
        centred = (vectors - self._mean) * vectors.any(axis=1, keepdims=True)
        return unit(centred - _VAGUE_DAMPING * (centred @ self._tones.T) @ self._tones)

    def _names(self, themes: Iterable[Theme]) -> list[list[Word]]:
        return [*map(self._counts.marked, self._reader.words([theme.name for theme in themes]))]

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
        return Group(statements, usual_kind(statements), centre, float(total @ total) / len(rows))

    def _chosen(
        self, groups: dict[int, Group], known: dict[int, Theme], most: int
    ) -> tuple[dict[int, Theme], dict[int, Theme]]:
        """Give the known themes that last, and new ones for the best of the other groups."""
        best = sorted(
            (label for label, group in groups.items() if len(group.authors) >= LEAST_AUTHORS),
            key=lambda label: -groups[label].worth,
        )
        # A known theme goes only when it is well out of the running.
        lasting = {
            label: known[label]
            for place, label in enumerate(best)
            if label in known and (place < 2 * most or known[label].is_added)
        }
        real = [label for label in best if label in known or self._vetter.is_real(groups[label])]
        unnamed = {label: groups[label] for label in real[:most] if label not in known}
        names = naming.names(list(unnamed.values()), self._counts.common, self._space)
        return lasting, {
            label: Theme(theme_id(group.kind or "", name), name, group.kind)
            for (label, group), name in zip(unnamed.items(), names, strict=True)
            if name
        }

    def _distinct(
        self, known: dict[int, Theme], new: dict[int, Theme], groups: dict[int, Group]
    ) -> tuple[list[Theme], dict[int, int]]:
        """Give the themes, and each group's place. A new group joins any that says the same."""
        # The largest lead, so that a theme has the name that most of its authors would give it.
        both = known | {x: new[x] for x in sorted(new, key=lambda x: -len(groups[x].authors))}
        names = self._names(both.values())
        likenesses = likeness(
            [groups[label] for label in both], names, self._space, self._reader.senses
        )
        firsts: dict[int, Theme] = {}
        places = {}
        for row, (label, theme) in enumerate(both.items()):
            (place,) = nearest(likenesses[[row]][:, list(firsts)], SAME_THEME)
            if place < 0 or label in known:
                place, firsts[row] = len(firsts), theme
            places[label] = int(place)
        return list(firsts.values()), places

    def _fitted(
        self, themes: Sequence[Theme], labels: Labels, weights: Matrix, least: float
    ) -> list[Theme]:
        fitted, features = [], self._counts.features
        for label, theme in enumerate(themes):
            (rows,), group = weights[:, label].nonzero(), self._group(labels == label)
            fitted.append(
                replace(
                    theme,
                    kind=theme.kind or group.kind or ("complaint" if theme.is_added else None),
                    terms={features[x]: round(float(weights[x, label]), 3) for x in rows},
                    least_similarity=least,
                    support=len(group.authors),
                )
            )
        return [theme for theme in fitted if theme.terms]


def _in_context(statements: Sequence[Statement], rows: Matrix) -> Matrix:
    """Blend each row with the mean of its review's others: "it never came" may be of a code."""
    keys = [-1 - row if x.review_key is None else x.review_key for row, x in enumerate(statements)]
    _, reviews = np.unique(keys, return_inverse=True)
    groups = members(reviews, reviews.max() + 1)
    others = np.maximum(groups.sum(axis=1) - 1, 1)[reviews, None]
    return unit(rows + _CONTEXT * ((groups @ rows)[reviews] - rows) / others)


def _cosines(rows: Matrix, middles: Matrix, parts: Sequence[tuple[int, Matrix]]) -> Matrix:
    """Give each row's cosine with each theme's middle, or with a part that lies apart from it."""
    cosines: Matrix = rows @ middles.T
    for theme, centre in parts:
        if centre @ middles[theme] < _APART:
            cosines[:, theme] = np.maximum(cosines[:, theme], rows @ centre)
    return cosines
