"""Rows of unit vectors, whose products are cosines."""

import numpy as np
import numpy.typing as npt
from scipy import sparse

Matrix = npt.NDArray[np.float32]
Flags = npt.NDArray[np.bool_]
Labels = npt.NDArray[np.intp]
"""Each row's group, or -1 for none."""


def unit(rows: Matrix) -> Matrix:
    """Scale each row to a length of 1."""
    scaled: Matrix = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
    return scaled


def members(labels: Labels, count: int) -> sparse.csr_array:
    """Give a row for each group, with a 1 for each of its members."""
    (rows,) = (labels >= 0).nonzero()
    ones = np.ones(len(rows), np.float32)
    return sparse.csr_array((ones, (labels[rows], rows)), (count, len(labels)))


def centres(rows: Matrix, labels: Labels, count: int) -> Matrix:
    """Give each group's mean direction. An empty one's is 0."""
    return unit(members(labels, count) @ rows)


def nearest(fits: Matrix, least: float) -> Labels:
    """Give each row's greatest column, unless that is too small."""
    if not fits.shape[1]:
        return np.full(len(fits), -1)
    return np.where(fits.max(axis=1) >= least, fits.argmax(axis=1), -1)
