"""Teach words and pairs what the encoder knows, so that SQL can apply it with a join and a sum."""

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Labels, Matrix, centres, members, unit

TERMS_PER_THEME = 40
_PENALTY, _STEPS = 16, 8
# A theme's own statements are this much more similar to it than their cosine says.
_OWN_BONUS = 0.2
# A statement must be this share as similar to a theme as the theme's own are on average.
_LEAST_SHARE = 0.45


def fit(
    counts: sparse.csr_array, rarity: Matrix, rows: Matrix, near: sparse.csr_array, labels: Labels
) -> tuple[sparse.csc_array, Matrix]:
    """Give the features' weights for each theme, and the least similarity that each theme takes.

    The weights are a ridge regression's, from TF-IDF to the cosine with the theme's centre.
    """
    count = labels.max() + 1
    own = members(labels, count)
    targets = unit(rows + near @ rows) @ centres(rows, labels, count).T + _OWN_BONUS * own.T
    features = sparse.csr_array(counts * rarity)
    sizes = (features * features).sum(axis=0)
    weights = _ridge(features, sizes, np.asarray(targets, np.float32))
    # A term is worth keeping for its weight, and a little for being common.
    worth = np.maximum(weights, 0) * sizes[:, None] ** 0.25
    weights[worth <= np.sort(worth, axis=0)[-TERMS_PER_THEME - 1 :].min(axis=0)] = 0
    kept = sparse.csc_array(np.round(weights * rarity[:, None], 3))
    typical = (own @ counts @ kept).diagonal() / own.sum(axis=1)
    return kept, _LEAST_SHARE * typical


def _ridge(features: sparse.csr_array, sizes: Matrix, targets: Matrix) -> Matrix:
    """Solve for all the themes at once, by preconditioned conjugate gradient."""
    transposed, scale = features.T.tocsr(), 1 / (sizes + _PENALTY)[:, None]
    residual = transposed @ targets
    weights, direction = np.zeros_like(residual), scale * residual
    size = (residual * direction).sum(axis=0)
    for _ in range(_STEPS):
        image = transposed @ (features @ direction) + _PENALTY * direction
        step = size / ((direction * image).sum(axis=0) + 1e-12)
        weights += step * direction
        residual -= step * image
        last, size = size, (scale * residual**2).sum(axis=0)
        direction = scale * residual + size / (last + 1e-12) * direction
    return weights
