"""Teach words and pairs what the encoder knows, so that SQL can apply it with a join and a sum."""

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Flags, Labels, Matrix, members, nearest

# The ridge's penalty is this times the root of the sample's size, and no less than the least.
_PENALTY, _LEAST_PENALTY, _STEPS = 1 / 6, 3, 6
# Common words serve every theme a little. They would change few results, and be most of SQL's work.
_LEAST_WEIGHT = 0.05
# Any two statements about a product may have this cosine, so only what is above it is learned.
_BACKGROUND = 0.11
# A theme's own statements are this much more similar to it than their cosine says. Clustering
# puts every statement somewhere, so one that has less than the least cosine is not its own.
_OWN_BONUS, _LEAST_OWN = 0.22, 0.4
# No theme takes a statement with under this share of the similarity that is usual for a best fit.
_LEAST_SHARE = 0.3
# A statement is about a theme if the encoder gives it this cosine with the theme's centre,
# and this share of the cosine that the theme's own have.
_ABOUT, _ABOUT_SHARE = 0.3, 0.6
# A few strays at the edge of a theme are as likely to be chance.
_FEWEST_STRAYS = 30


def fit(
    counts: sparse.csr_array,
    rarity: Matrix,
    cosines: Matrix,
    taught: Matrix,
    labels: Labels,
    most_terms: int,
) -> tuple[Matrix, Matrix]:
    """Give the features' weights for each theme, and the least similarity that each theme takes.

    The weights are a ridge regression's, from TF-IDF to `taught`: each statement's cosine with
    each theme, once it is blended with its neighbours. In `cosines` it is blended with its review.
    """
    own = members(labels, labels.max() + 1)
    bonus = _OWN_BONUS * own.T.toarray() * (taught >= _LEAST_OWN)
    targets = np.maximum(taught - _BACKGROUND, 0) + bonus
    features = sparse.csr_array(counts * rarity)
    sizes = (features * features).sum(axis=0)
    weights = _ridge(features, sizes, targets)
    # A term is worth keeping for its weight, and a little for being common.
    worth = np.maximum(weights, 0) * sizes[:, None] ** 0.25
    worth[weights * rarity[:, None] < _LEAST_WEIGHT] = 0
    weights[worth <= np.sort(worth, axis=0)[-most_terms - 1 :].min(axis=0)] = 0
    kept = np.round(weights * rarity[:, None], 3)
    similarities = counts @ kept
    usual = np.median(similarities[labels >= 0].max(axis=1))
    least = np.full(own.shape[0], _LEAST_SHARE * usual, np.float32)
    is_about = cosines >= np.maximum(
        _ABOUT, _ABOUT_SHARE * (own @ cosines).diagonal() / own.sum(axis=1)
    )
    # What one theme gives up may stray into another.
    for _ in range(2):
        least = _tightened(least, similarities, is_about)
    return kept, least


def assign(similarities: Matrix, least: Matrix) -> Labels:
    """Give the most similar of the themes that each statement is similar enough to."""
    return nearest(similarities * (similarities >= least), 1e-9)


def _tightened(least: Matrix, similarities: Matrix, is_about: Flags) -> Matrix:
    """Raise each theme's least similarity to where most of what it would gain is not about it."""
    taken = assign(similarities, least)
    for theme in np.unique(taken[taken >= 0]):
        (rows,) = (taken == theme).nonzero()
        rows = rows[similarities[rows, theme].argsort(kind="stable")]
        strays = np.where(is_about[rows[:-1], theme], -1, 1).cumsum()
        if strays.max(initial=0) > _FEWEST_STRAYS:
            least[theme] = similarities[rows[strays.argmax() + 1], theme]
    return least


def _ridge(features: sparse.csr_array, sizes: Matrix, targets: Matrix) -> Matrix:
    """Solve for all the themes at once, by preconditioned conjugate gradient."""
    penalty = max(_LEAST_PENALTY, _PENALTY * len(targets) ** 0.5)
    transposed, scale = features.T.tocsr(), 1 / (sizes + penalty)[:, None]
    residual = transposed @ targets
    weights: Matrix = np.zeros_like(residual)
    direction = scale * residual
    size = (residual * direction).sum(axis=0)
    for _ in range(_STEPS):
        image = transposed @ (features @ direction) + penalty * direction
        step = size / ((direction * image).sum(axis=0) + 1e-12)
        weights += step * direction
        residual -= step * image
        last, size = size, (scale * residual**2).sum(axis=0)
        direction = scale * residual + size / (last + 1e-12) * direction
    return weights
