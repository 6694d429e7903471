"""Group statements that say the same: many small groups, joined where they share neighbours."""

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Labels, Matrix, centres, members, nearest, unit

# Two groups are one if their statements' mean cosine is high enough, and so is their bond: that
# cosine times the share of their neighbours that they have in each other.
_LEAST_BOND, _LEAST_COSINE = 0.06, 0.4
# A group stays with the earlier theme that has most of it, if it is still this near that theme.
_LEAST_KINSHIP = 0.5
_ROUNDS, _BLOCK_ROWS = 6, 1024


def _reach(count: int) -> int:
    """Give how many neighbours a statement has, among so many."""
    return min(count - 1, int(max(np.clip(count**0.5 / 2.2, 3, 10), count / 550)))


def neighbours(rows: Matrix) -> sparse.csr_array:
    """Give a row for each statement, which takes the mean of itself and those most like it."""
    count = 1 + _reach(len(rows))
    found = np.concatenate(
        [
            np.argpartition(rows[first : first + _BLOCK_ROWS] @ rows.T, -count)[:, -count:].copy()
            for first in range(0, len(rows), _BLOCK_ROWS)
        ]
    )
    shares = np.full(found.size, 1 / count, np.float32)
    starts = np.arange(len(rows) + 1) * count
    return sparse.csr_array((shares, found.ravel(), starts), (len(rows), len(rows)))


def cluster(rows: Matrix, near: sparse.csr_array, earlier: Labels, earlier_count: int) -> Labels:
    """Give each statement's group. One that carries on an earlier theme has that theme's label.

    `earlier` is each statement's theme in the last build. The rows must be in a random order.
    """
    # Averaging over neighbours keeps what statements share, and drops what is each one's own.
    smooth = unit(near @ unit(near @ rows))
    known = centres(smooth, earlier, earlier_count)
    seeds = np.concatenate([known, smooth[:: 1 + 4 * _reach(len(rows)) // 3]])
    for _ in range(_ROUNDS):
        labels: Labels = (smooth @ seeds.T).argmax(axis=1)
        seeds = centres(smooth, labels, len(seeds))
    groups = members(labels, len(seeds))
    sizes = np.maximum(groups.sum(axis=1), 1)
    shares = (groups @ members(earlier, earlier_count).T).toarray() / sizes[:, None]
    owners = nearest(shares * (seeds @ known.T >= _LEAST_KINSHIP), 0.5)
    links = (groups @ (near + near.T) @ groups.T).toarray()
    joined = _join(groups @ smooth / sizes[:, None], sizes, links, owners)
    final: Labels = np.where(owners >= 0, owners, earlier_count + np.arange(len(owners)))[joined]
    return final[labels]


def _join(means: Matrix, sizes: Matrix, links: Matrix, owners: Labels) -> Labels:
    """Join the groups of one owner, and then the most bonded, but never two owners' groups.

    Give the group that each ends up in. The arguments are changed to describe those.
    """
    joined, volumes = np.arange(len(means)), links.sum(axis=1) + 1e-9

    def bonds_of(group: int) -> Matrix:
        cosines = means @ means[group]
        shares = links[group] / np.sqrt(volumes[group] * volumes)
        bonds: Matrix = shares * cosines * (cosines >= _LEAST_COSINE)
        if owners[group] >= 0:
            bonds = np.where(owners < 0, bonds, owners == owners[group])
        bonds[group] = 0
        return bonds

    bonds = np.array([bonds_of(group) for group in joined])
    while bonds.max() >= _LEAST_BOND:
        kept, gone = divmod(int(bonds.argmax()), len(bonds))
        joined[joined == gone] = kept
        owners[kept], owners[gone] = max(owners[kept], owners[gone]), -1
        means[kept] = np.average(means[[kept, gone]], axis=0, weights=sizes[[kept, gone]])
        for totals in (sizes, volumes, links):
            totals[kept] += totals[gone]
        links[:, kept] = links[kept]
        links[gone] = links[:, gone] = bonds[gone] = bonds[:, gone] = 0
        bonds[kept] = bonds[:, kept] = bonds_of(kept)
    return joined
