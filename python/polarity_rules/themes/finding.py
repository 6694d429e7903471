"""Find the themes of a sample: cluster it, carry earlier themes on, name the new, and fit terms."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from polarity_rules.themes import clustering, naming, terms
from polarity_rules.themes.counts import LEAST_AUTHORS, Counts
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import Flags, Labels, Matrix, members, nearest, unit
from polarity_rules.themes.words import Role, Word
from polarity_rules.tokenizing.detection import alike, languages_of

# A group is vague if its centre has this cosine with a sentence that says nothing.
_VAGUE = 0.5
# So is a statement with this one, before what all statements share is taken off.
_VAGUE_STATEMENT = 0.7
# A group is about no one thing unless its three usual words are used this often, for each statement.
_LEAST_FOCUS, _FEW = 0.4, 60
_LEAST_LISTED = 0.5
_PRODUCT_PRIOR, _PRODUCT_SHARE = 100, 1
# Two groups are one theme if their names' cosine and their centres' have this mean. Less will do if
# their names have the same matters.
_SAME_THEME, _SAME_WORDS = 0.85, 0.2
# A statement with this cosine to a person's examples is of their theme.
_LIKE_EXAMPLES = 0.5
# Cues miss about half of the requests, so a theme with this share of them is a request.
_REQUEST_SHARE = 0.3
# Requests are rare beside complaints, and would be crowded out.
_REQUEST_WORTH = 3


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
    words: Callable[[Sequence[str]], list[list[Word]]]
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
        self, statements: Sequence[Statement], vectors: Matrix, space: Space, counts: Counts
    ) -> None:
        self._statements, self._space, self._counts = statements, space, counts
        # What all the statements share, such as being about an app, tells none of them apart.
        self._mean = vectors.sum(axis=0) / (len(vectors) + 10)
        _, products = np.unique([each.product or "" for each in statements], return_inverse=True)
        groups = members(products, products.max() + 1)
        own = groups @ (vectors - self._mean) / (groups.sum(axis=1) + _PRODUCT_PRIOR)[:, None]
        self._rows = self._centred(vectors - _PRODUCT_SHARE * own[products])
        has_matter = [any(word.role is Role.MATTER for word in each.words) for each in statements]
        is_verdict = (vectors @ space.vague.T >= _VAGUE_STATEMENT).any(axis=1)
        is_example = np.array([each.review_key is None for each in statements])
        self._is_telling = (has_matter & ~is_verdict & vectors.any(axis=1)) | is_example
        self._rows *= self._is_telling[:, None]
        self._listed_share = _listed_share(statements)
        # `statement_themes` gives no theme to a statement that names nothing.
        self._features = counts.of(
            [
                each.words
                if set(x for word in each.words for x in word.stems) - counts.vague
                else []
                for each in statements
            ]
        )

    def find(
        self,
        earlier: Sequence[Theme],
        added: Sequence[tuple[Theme, list[int]]],
        language: str,
        limits: Limits,
    ) -> list[Theme]:
        """Give the themes. Each of `added` comes with the rows that are its examples."""
        if not (is_telling := self._is_telling).any():
            return []
        rows, labels = self._rows[is_telling], np.full(len(self._rows), -1)
        near = clustering.neighbours(rows)
        labels[is_telling] = clustering.cluster(
            rows, near, self._apply(earlier)[is_telling], len(earlier)
        )
        # What says nothing is to be like no theme.
        lessons = np.zeros_like(self._rows)
        lessons[is_telling] = unit(rows + near @ rows)
        known = dict(enumerate(earlier))
        for theme, examples in added:
            is_like = self._rows @ unit(self._rows[examples].sum(axis=0)) >= _LIKE_EXAMPLES
            labels[is_like] = labels[examples] = label = max([labels.max(), *known]) + 1
            known[label] = theme
        groups = {
            label: self._group(labels == label) for label in np.unique(labels[is_telling]).tolist()
        }
        best = sorted(
            (label for label, group in groups.items() if _support(group) >= LEAST_AUTHORS),
            key=lambda label: -groups[label].worth,
        )
        # An earlier theme goes only when it is well out of the running.
        lasting = [
            label
            for place, label in enumerate(best)
            if label in known and (place < 2 * limits.themes or known[label].is_added)
        ]
        real = [x for x in best if x in known or self._is_real(groups[x], language)]
        new = self._named({x: groups[x] for x in real[: limits.themes] if x not in known})
        themes, final = self._distinct({x: known[x] for x in lasting}, new, groups, labels)
        return self._fitted(themes, final, lessons, limits.terms) if themes else []

    def _named(self, groups: dict[int, naming.Group]) -> dict[int, Theme]:
        names = naming.names(list(groups.values()), self._counts.common, self._encode)
        return {
            label: Theme(theme_id(group.kind, name), name, group.kind)
            for (label, group), name in zip(groups.items(), names, strict=True)
            if name
        }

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
        least = np.array([theme.least_similarity for theme in themes], np.float32)
        return terms.assign(self._features @ weights, least)

    def _group(self, is_member: Flags) -> naming.Group:
        (rows,) = is_member.nonzero()
        centre = unit(total := self._rows[rows].sum(axis=0))
        statements = [
            self._statements[row]
            for row in rows[(self._rows[rows] @ -centre).argsort(kind="stable")]
        ]
        kind = _kind(statements)
        worth = (
            float(total @ total) / max(len(rows), 1) * (_REQUEST_WORTH if kind == "request" else 1)
        )
        return naming.Group(statements, kind, centre, worth)

    def _is_real(self, group: naming.Group, language: str) -> bool:
        """Tell a matter from a vague verdict, and from texts that only share a language."""
        if (self._centred(self._space.vague) @ group.centre >= _VAGUE).any():
            return False
        focus = sum(list(naming.matter_shares(group.statements).values())[:3])
        if focus < _LEAST_FOCUS and len(group.statements) > _FEW:
            return False
        # A detector does not know a language in another's letters, but its grammar words give it away.
        if _listed_share(group.statements) < _LEAST_LISTED * self._listed_share:
            return False
        (spoken,) = languages_of([" ".join(each.text for each in group.statements[:50])])
        return spoken is None or spoken in alike([language])

    def _distinct(
        self,
        known: dict[int, Theme],
        new: dict[int, Theme],
        groups: dict[int, naming.Group],
        labels: Labels,
    ) -> tuple[list[Theme], Labels]:
        """Number themes from 0. A new one joins any before it whose name says the same."""
        both = known | new
        names = self._space.words([theme.name for theme in both.values()])
        if not both:
            return [], labels
        by_name, by_centre = self._encode(names), np.array([groups[x].centre for x in both])
        matters = [{x.stems for x in words if x.role is Role.MATTER} for words in names]
        is_same = np.array([[one == other for other in matters] for one in matters])
        likeness = (by_name @ by_name.T + by_centre @ by_centre.T) / 2 + _SAME_WORDS * is_same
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


def _listed_share(statements: Sequence[Statement]) -> float:
    """Give the share of some statements' words that the language's lists or lexicon know."""
    words = [word for statement in statements for word in statement.words]
    return sum(
        word.role > Role.PROPER or word.role is Role.NEGATOR or word.value != 0 for word in words
    ) / len(words)


def _kind(statements: Sequence[Statement]) -> str:
    kinds = Counter(each.kind for each in statements)
    if kinds["praise"]:
        return "praise"
    if kinds["request"] >= _REQUEST_SHARE * len(statements):
        return "request"
    return "question" if 2 * kinds["question"] > len(statements) else "complaint"
