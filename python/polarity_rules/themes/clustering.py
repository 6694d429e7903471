"""Group statements that say the same: many small groups, joined where they share neighbours."""

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Labels, Matrix, centres, members, nearest, unit

_MOST_NEIGHBOURS, _LARGEST_SEED, _ROUNDS = 10, 15, 6
# Two groups are one if this share of their neighbours are in each other, times their cosine.
_LEAST_BOND = 0.06
# A group stays with the earlier theme that has most of it, if it is still this near that theme.
_LEAST_KINSHIP = 0.5
_BLOCK_ROWS = 1024


def neighbours(rows: Matrix) -> sparse.csr_array:
    """Give a row for each statement, which takes the mean of itself and those most like it."""
    count = min(len(rows), 1 + int(np.clip(np.sqrt(len(rows)) / 2.5, 3, _MOST_NEIGHBOURS)))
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
    seed_size = int(np.clip(np.sqrt(len(rows)) / 3, 4, _LARGEST_SEED))
    seeds = np.concatenate(
        [known, smooth[::seed_size][: max(1, len(rows) // seed_size - len(known) // 2)]]
    )
    for _ in range(_ROUNDS):
        labels = (smooth @ seeds.T).argmax(axis=1)
        seeds = centres(smooth, labels, len(seeds))
    groups = members(labels, len(seeds))
    votes = (groups @ members(earlier, earlier_count).T).toarray()
    shares = votes / np.maximum(groups.sum(axis=1), 1)[:, None]
    owners = nearest(shares * (seeds @ known.T >= _LEAST_KINSHIP), 0.5)
    joined, owners = _join(groups @ smooth, (groups @ (near + near.T) @ groups.T).toarray(), owners)
    final: Labels = np.where(owners >= 0, owners, earlier_count + np.arange(len(owners)))[joined]
    return final[labels]


def _join(sums: Matrix, links: Matrix, owners: Labels) -> tuple[Labels, Labels]:
    """Join the groups of one owner, and then the most bonded, but never two owners' groups."""
    joined, owners, directions = np.arange(len(sums)), owners.copy(), unit(sums)
    volumes = links.sum(axis=1) + 1e-9
    np.fill_diagonal(links, 0)

    def bonds_of(group: int) -> Matrix:
        bonds = links[group] / np.sqrt(volumes[group] * volumes) * (directions @ directions[group])
        if owners[group] >= 0:
            bonds = np.where(owners < 0, bonds, 2.0 * (owners == owners[group]))
        bonds[group] = 0
        return bonds

    bonds = np.array([bonds_of(group) for group in joined])
    while bonds.max() >= _LEAST_BOND:
        kept, gone = divmod(int(bonds.argmax()), len(bonds))
        joined[joined == gone] = kept
        owners[kept], owners[gone] = max(owners[kept], owners[gone]), -1
        sums[kept] += sums[gone]
        directions[kept] = unit(sums[kept])
        volumes[kept] += volumes[gone]
        links[kept] += links[gone]
        links[:, kept] = links[kept]
        links[gone] = links[:, gone] = bonds[gone] = bonds[:, gone] = 0
        bonds[kept] = bonds[:, kept] = bonds_of(kept)
    return joined, owners
