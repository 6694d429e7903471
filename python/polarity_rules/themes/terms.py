"""Teach words and pairs what the encoder knows, so that SQL can apply it with a join and a sum."""

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Labels, Matrix, nearest

# The ridge's penalty is this times the root of the sample's size, and no less than the least.
_PENALTY, _LEAST_PENALTY, _STEPS = 1 / 6, 3, 6
# Common words serve every theme a little. They would change few results, and be most of SQL's work.
_LEAST_WEIGHT = 0.05
# Any two statements about a product may have this cosine, so only what is above it is learned.
_BACKGROUND = 0.07
# A theme's own statements are this much more similar to it than their cosine says. Clustering
# puts every statement somewhere, so one that has less than the least cosine is not its own.
_OWN_BONUS, _LEAST_OWN = 0.22, 0.33
# A theme's centre is mostly its subject, but a reader holds its statements to its name. So the
# centre counts for less, and a statement gains as far as it is nearer to the name than is usual.
_CENTRE_WEIGHT, _NAME_WEIGHT = 0.85, 1.1
# No theme takes a statement with under this share of the similarity that is usual for a best fit.
_LEAST_SHARE = 0.3


def targets(by_centre: Matrix, by_name: Matrix, labels: Labels) -> Matrix:
    """Give the similarity that each statement is to have with each theme, from its two cosines."""
    is_own = (labels[:, None] == np.arange(by_centre.shape[1])) & (by_centre >= _LEAST_OWN)
    central = np.maximum(by_centre - _BACKGROUND, 0) + np.float32(_OWN_BONUS) * is_own
    named = np.maximum(by_name - np.median(by_name[labels >= 0, labels[labels >= 0]]), 0)
    wanted: Matrix = _CENTRE_WEIGHT * central + _NAME_WEIGHT * named
    return wanted


def fit(
    counts: sparse.csr_array, rarity: Matrix, wanted: Matrix, labels: Labels, most_terms: int
) -> tuple[Matrix, float]:
    """Give the features' weights for each theme, and the least similarity that a theme takes.

    The weights are a ridge regression's, from TF-IDF to the similarities that are `wanted`.
    """
    features = sparse.csr_array(counts * rarity)
    sizes = (features * features).sum(axis=0)
    weights = _ridge(features, sizes, wanted)
    # A term is worth keeping for its weight, and a little for being common.
    worth = np.maximum(weights, 0) * sizes[:, None] ** 0.25
    worth[weights * rarity[:, None] < _LEAST_WEIGHT] = 0
    weights[worth <= np.sort(worth, axis=0)[-most_terms - 1 :].min(axis=0)] = 0
    kept = np.round(weights * rarity[:, None], 3)
    usual = np.median((counts @ kept)[labels >= 0].max(axis=1))
    return kept, round(float(_LEAST_SHARE * usual), 3)


def assign(similarities: Matrix, least: Matrix) -> Labels:
    """Give the most similar of the themes that each statement is similar enough to."""
    return nearest(similarities * (similarities >= least), 1e-9)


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
