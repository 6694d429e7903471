"""Among rows with one text, pair those that no id settles with the earlier reviews they repeat."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import chain, compress, groupby
from operator import and_, attrgetter
from typing import NamedTuple

Cells = tuple[object, ...]
"""Stars, product, date and author. None is an empty cell, which agrees with anything."""
Shape = tuple[bool, ...]
"""Which cells are filled."""


class Row(NamedTuple):
    """A stored version of a review, or a row that is being loaded."""

    text: int
    load: int
    review: int
    is_open: bool
    """Whether it is being loaded, and is not yet known to be an earlier review."""
    has_id: bool
    is_long: bool
    place: int
    cells: Cells


class Loads(NamedTuple):
    """What is known of whole files."""

    overlaps: Mapping[int, Set[int]]
    """The earlier loads with which each shares most of its texts."""
    number_ranges: Mapping[int, tuple[float, float]]
    """The least and greatest id of each whose ids may be row numbers."""
    dropped_rows: Set[tuple[int, int, int]]
    """A load, an earlier one, and the place in that of a row which it has moved on past."""

    def has_dropped(self, load: int, earlier: Row) -> bool:
        """Tell whether a rolling export has moved on past a row."""
        return (load, earlier.load, earlier.place) in self.dropped_rows

    def are_pages(self, load: int, other: int) -> bool:
        """Tell whether two loads number different rows, as the pages of one export do."""
        if load not in self.number_ranges or other not in self.number_ranges:
            return False
        (_, end), (start, _) = sorted((self.number_ranges[load], self.number_ranges[other]))
        return end < start


class Pairing:
    """Pairs off the rows of one text after another. No two rows of a file get the same review."""

    def __init__(self, loads: Loads) -> None:
        self._loads = loads
        self.matches: dict[int, int] = {}
        """The earlier review of each row that has one."""
        self.unsure: list[int] = []
        """The rows that equal an earlier one, but could as well be someone else's."""

    def add(self, rows: Sequence[Row]) -> None:
        """Take the rows of one text, in the order of their loads."""
        shapes = {row.cells: tuple(cell is not None for cell in row.cells) for row in rows}
        # The fullest rows choose first, and choose the fullest.
        order = sorted(set(shapes.values()), key=lambda shape: (-sum(shape), shape))
        self._commons = {a: [(b, tuple(map(and_, a, b))) for b in order] for a in order}
        self._index: dict[object, dict[int, list[Row]]] = {}
        self._reviews: dict[int, list[Row]] = defaultdict(list)
        for load, members in groupby(rows, attrgetter("load")):
            group = sorted(members, key=lambda row: order.index(shapes[row.cells]))
            if self._index:
                self._taken = {self._review(row) for row in group}
                self._searches: dict[object, Iterator[Row]] = {}
                for row in filter(attrgetter("is_open"), group):
                    self._match(row, shapes[row.cells])
            if load == rows[-1].load:
                break
            for row in group:
                self._reviews[self._review(row)].append(row)
                shape = shapes[row.cells]
                for other, common in self._commons[shape]:
                    key = (shape, other, *compress(row.cells, common))
                    self._index.setdefault(key, {}).setdefault(load, []).append(row)

    def _review(self, row: Row) -> int:
        return self.matches.get(row.review, row.review)

    def _match(self, row: Row, shape: Shape) -> None:
        overlapping = self._loads.overlaps.get(row.load, frozenset())
        is_unsure = False
        for other, common in self._commons[shape]:
            key = (other, shape, *compress(row.cells, common))
            if not (by_load := self._index.get(key)):
                continue
            is_distinctive = row.is_long or any(common[2:])
            # Copies go on with one search, so that thousands of "Good" take linear time.
            if (search := self._searches.get((key, row.has_id))) is None:
                loads = sorted(overlapping & by_load.keys(), reverse=True)
                if is_distinctive:
                    others = sorted(by_load.keys() - overlapping)
                    loads += [load for load in others if not self._loads.are_pages(load, row.load)]
                search = chain.from_iterable(map(by_load.__getitem__, loads))
                self._searches[key, row.has_id] = search
            for earlier in search:
                if not is_distinctive and self._loads.has_dropped(row.load, earlier):
                    continue
                if (review := self._review(earlier)) not in self._taken and self._may_be(
                    row, earlier
                ):
                    self.matches[row.review] = review
                    self._taken.add(review)
                    return
            is_unsure |= not is_distinctive and any(
                load not in overlapping and not self._loads.are_pages(load, row.load)
                for load in by_load
            )
        if is_unsure:
            self.unsure.append(row.review)

    def _may_be(self, row: Row, earlier: Row) -> bool:
        """Look at what the review's other versions say, where this one says nothing."""
        for version in self._reviews[self._review(earlier)]:
            if row.has_id and version.has_id:
                return False
            if version is not earlier and any(
                given is None and None not in (own, known) and own != known
                for own, given, known in zip(row.cells, earlier.cells, version.cells, strict=True)
            ):
                return False
        return True
