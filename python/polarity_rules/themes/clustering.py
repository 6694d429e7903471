"""Group statements that say the same: many small groups, joined where they share neighbours."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from polarity_rules.themes.vectors import Flags, Labels, Matrix, centres, members, nearest, unit

# Two groups are one if their statements' mean cosine is high enough, and so is their bond: that
# cosine times the share of their neighbours that they have in each other.
_LEAST_BOND, _LEAST_COSINE = 0.06, 0.4
# A group stays with the earlier theme that has most of it, if it is still this near that theme.
_LEAST_KINSHIP = 0.7
# They are also one if their centres are close, and stand apart from the groups around them. Where
# many groups are close, as a bank's questions about cards are, the small differences matter.
_LEAST_CLOSENESS, _AROUND, _BACKGROUND_WEIGHT = 0.4, 12, 2
# A statement seeds a group if this share of its neighbours are no earlier seed's.
_LEAST_UNTAKEN = 0.85
# A request is this much nearer to another, or complaints about its subject would crowd it out.
_SAME_SORT = 0.1
_ROUNDS, _BLOCK_ROWS = 6, 1024


def _reach(count: int) -> int:
    """Give how many neighbours a statement has, among so many."""
    return min(count - 1, int(max(np.clip(count**0.5 / 2.5, 4, 8), count / 750)))


def neighbours(rows: Matrix, is_request: Flags) -> sparse.csr_array:
    """Give a row for each statement, which takes the mean of itself and those most like it."""
    count = 1 + _reach(len(rows))
    sorts = np.where(is_request, 1, -1) * (_SAME_SORT / 2) ** 0.5
    rows = np.column_stack([rows, sorts.astype(np.float32)])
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

    `earlier` is each statement's theme in the last build.
    """
    # Averaging over neighbours keeps what statements share, and drops what is each one's own.
    smooth = unit(near @ unit(means := near @ rows))
    known = centres(smooth, earlier, earlier_count)
    seeds = np.concatenate([known, smooth[_peaks(near, np.linalg.norm(means, axis=1))]])
    for _ in range(_ROUNDS):
        labels: Labels = (smooth @ seeds.T).argmax(axis=1)
        seeds = centres(smooth, labels, len(seeds))
    groups = members(labels, len(seeds))
    sizes = np.maximum(groups.sum(axis=1), 1)
    shares = (groups @ members(earlier, earlier_count).T).toarray() / sizes[:, None]
    owners = nearest(shares * (seeds @ known.T >= _LEAST_KINSHIP), 0.5)
    links = (groups @ (near + near.T) @ groups.T).toarray()
    joining = _Groups(groups @ smooth, sizes, links, owners)
    joining.join(joining.bonds, _LEAST_BOND)
    # Where many people use the very same words, no neighbour links them to another wording.
    joining.compare_by(groups @ rows)
    joining.join(joining.closeness, _LEAST_CLOSENESS)
    joined = joining.joined
    final: Labels = np.where(owners >= 0, owners, earlier_count + np.arange(len(owners)))[joined]
    return final[labels]


def _peaks(near: sparse.csr_array, densities: Matrix) -> list[int]:
    """Give the statements that are most like their neighbours, each in a place of its own."""
    reached = near.indices.reshape(len(densities), -1)
    is_untaken, found = np.ones(len(densities), bool), []
    for row in np.argsort(-densities, kind="stable").tolist():
        if is_untaken[row] and is_untaken[reached[row]].mean() >= _LEAST_UNTAKEN:
            is_untaken[reached[row]] = False
            found.append(row)
    return found


class _Groups:
    """Groups that are being joined. Each of `owners` is an earlier theme, or -1."""

    def __init__(self, sums: Matrix, sizes: Matrix, links: Matrix, owners: Labels) -> None:
        self.joined = np.arange(len(sums))
        """The group that each is now in."""
        self._sums, self._sizes, self._links, self._owners = sums, sizes, links, owners
        self._volumes = links.sum(axis=1) + 1e-9
        self._background = np.zeros(len(sums))

    def bonds(self, group: int) -> Matrix:
        """Give the share of neighbours that a group and each other have in each other."""
        cosines = self._sums @ self._sums[group] / (self._sizes * self._sizes[group])
        shares = self._links[group] / np.sqrt(self._volumes[group] * self._volumes)
        bonds: Matrix = shares * cosines * (cosines >= _LEAST_COSINE)
        return bonds

    def compare_by(self, sums: Matrix) -> None:
        """Measure closeness by these sums of the first groups' vectors."""
        directions = centres(sums, self.joined, len(sums))
        self._sums = directions * self._sizes[:, None]
        around = np.sort(directions @ directions.T, axis=1)[:, -_AROUND - 1 :]
        self._background = around.min(axis=1).clip(0)

    def closeness(self, group: int) -> Matrix:
        """Give each group's cosine with this one, less what is usual around the two."""
        cosines = self._sums @ self._sums[group] / (self._sizes * self._sizes[group])
        background = (self._background + self._background[group]) / 2
        closeness: Matrix = cosines - _BACKGROUND_WEIGHT * background
        return closeness

    def join(self, measure: Callable[[int], Matrix], least: float) -> None:
        """Join the groups of one owner, and then the nearest, but never two owners' groups."""
        owners = self._owners

        def nearness(group: int) -> Matrix:
            found = measure(group)
            if owners[group] >= 0:
                found = np.where(owners < 0, found, 2.0 * (owners == owners[group]))
            is_left = self.joined == np.arange(len(owners))
            found *= is_left & is_left[group]
            found[group] = 0
            return found

        table = np.array([nearness(group) for group in range(len(owners))])
        while table.max() >= least:
            kept, gone = divmod(int(table.argmax()), len(table))
            self.joined[self.joined == gone] = kept
            owners[kept] = max(owners[kept], owners[gone])
            for totals in (self._sums, self._sizes, self._volumes, self._links):
                totals[kept] += totals[gone]
            self._links[:, kept] = self._links[kept]
            table[gone] = table[:, gone] = 0
            table[kept] = table[:, kept] = nearness(kept)
