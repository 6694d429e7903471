"""Finds a review's parts among a table's columns: by what they hold, with names to break ties."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading.contents import Contents
from polarity_rules.reading.header import VALUE, listed, position_of, positions_of, quoted
from polarity_rules.reading.names import kind_of, named, unnested
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.table import Fit, Fits, Table
from polarity_rules.reading.values import has_values, id_in_link

Ratings = Literal["required", "optional", "ignored"]

# Kinds of name that say too little for a column's absence or presence to rest on them alone.
_WEAK = {"question", "overall", "hint", "asked"}


@dataclass(frozen=True)
class Columns:
    """The positions of a review's parts in a table."""

    texts: list[int]
    rating: int | None
    id: int | None
    id_is_in_link: bool
    id_is_review_id: bool
    product: int | None
    date: int | None
    revised: int | None
    author: int | None
    kept: list[int]
    notes: list[str]

    def summary(self, names: Sequence[str]) -> str:
        """Say which column became what, and name the option for each part that has none."""
        found, missing = [f"text {' + '.join(quoted(names[at]) for at in self.texts)}"], []
        parts = {"rating": self.rating, "id": self.id, "product": self.product, "date": self.date}
        for part, at in parts.items():
            if at is None:
                missing.append(f"no {part} (--{part}-column)")
            else:
                found.append(f"{part} {quoted(names[at])}")
        return f"Columns: {'; '.join(filter(None, [', '.join(found), ', '.join(missing)]))}."


def review_fit(options: ReadOptions) -> Fit:
    """Give the measure of how much some names look like a review file's header."""

    def fit(row: Sequence[str]) -> int:
        names = unnested(row)
        texts = named("text", names).keys() - _WEAK
        if options.text_columns:
            text = 20 * bool(positions_of(options.text_columns[0], row))
        else:
            text = 20 if texts - {"loose"} else 10 * bool(texts)
        rated = bool(named("rating", names).keys() - _WEAK) or bool(
            options.rating_column and positions_of(options.rating_column, row)
        )
        others = sum(bool(named(part, names)) for part in ("id", "product", "date", "author"))
        return (text + 20 * rated if text else Fits.PARTLY * rated) + others

    return fit


def choose_columns(table: Table, options: ReadOptions, ratings: Ratings) -> Columns:
    """Settle which column is which, or refuse where a wrong guess would change the result."""
    finder = _Finder(table)

    def chosen(part: str, name: str | None, find: Callable[[], int | None]) -> int | None:
        if name == "none" and not positions_of(name, table.columns):
            return None
        place = find() if name is None else position_of(name, table, f"--{part}-column")
        finder.taken.add(place)
        return place

    texts = [position_of(name, table, "--text-column") for name in options.text_columns]
    finder.taken.update(texts, positions_of(options.rating_column or "", table.columns))
    product = chosen("product", options.product_column, lambda: finder.first("product"))
    identifier = chosen("id", options.id_column, finder.id)
    finder.taken.update(texts := texts or [finder.text()])
    rating = None
    if ratings != "ignored":
        rating = chosen("rating", options.rating_column, lambda: finder.rating(options))
    if rating is None and ratings == "required":
        raise finder.missing("rating", "one")
    id_kind = None if identifier is None else kind_of("id", finder.names[identifier])
    is_link = id_kind == "link" and finder.has_ids_in_links(identifier or 0)
    return Columns(
        texts=list(dict.fromkeys(texts)),
        rating=rating,
        id=identifier,
        id_is_in_link=is_link,
        id_is_review_id=is_link or id_kind in ("own", "survey"),
        product=product,
        date=None if ratings == "ignored" else chosen("date", options.date_column, finder.date),
        revised=None if options.date_column else finder.first("revised"),
        author=finder.first("author"),
        kept=[position_of(name, table, "--keep-column") for name in options.keep_columns],
        notes=finder.notes,
    )


class _Finder:
    """Looks for one part after another among the columns that are not yet taken."""

    def __init__(self, table: Table) -> None:
        self.table, self.names = table, unnested(table.columns)
        self.taken: set[int | None] = set()
        self.notes: list[str] = []
        self._sample = cache(table.sample)
        self._held = cache(lambda place: Contents(self._sample()[place]))
        self._further = cache(
            lambda place: Contents(next(filter(has_values, table.cells(place)), pa.nulls(0)))
        )

    def text(self) -> int:
        """Take the best-named column of free text, else the prose, else whatever is named so."""
        kinds = self._kinds("text")
        weak = [kinds.pop(kind, []) for kind in ("question", "hint", "asked")]
        by_name = [place for places in kinds.values() for place in places]
        unnamed = self._free("not_text", [*by_name, self.first("date"), self.first("author")])
        worded = [[at for at in places if self._found(at).words] for places in kinds.values()]
        prose = [place for place in unnamed if self._held(place).is_prose]
        found = _first(
            *([at for at in places if not self._found(at).is_choice] for places in worded),
            *([place for place in places if place in prose] for places in weak),
            # A month of bare ratings has a text column all the same.
            [place for place in kinds.get("plain", []) if not self._found(place).cells],
            self._much_longer(prose),
            *worded,
            [place for place in weak[0] if not self._is_flag(place)],
            [at for at in weak[2] if self._held(at).words > 1 and not self._held(at).is_choice],
            *([at for at in places if not self._is_flag(at)] for places in kinds.values()),
            [0] if len(self.names) == 1 and self._held(0).words else [],
        )
        if len(found) > 1:
            found = [place for place in found if self._found(place).words >= 2] or found
        if (text := self._only("text", found)) is None:
            raise self.missing("text", "one, or several to join,")
        if text not in by_name:
            self._check_header(text)
        if others := [self.table.columns[place] for place in prose if place != text]:
            self.notes.append(
                f"prose in {listed(others, 5)} was not read (--text-column joins several)"
            )
        return text

    def rating(self, options: ReadOptions) -> int | None:
        """Take the best-named column that holds ratings, else the only one that holds a scale."""
        kinds = self._kinds("rating")
        weak = [kinds.pop(kind, []) for kind in ("overall", "hint", "asked")]
        least = 0.0 if options.rating_map else 0.5
        found = _first(
            *(
                [
                    at
                    for at in places
                    if self._found(at).cells and self._found(at).share_rated >= least
                ]
                for places in kinds.values()
            ),
            [place for place in kinds.get("plain", []) if not self._found(place).is_prose],
        )
        if found:
            return self._only("rating", found)
        scales = [
            at
            for at in self._free("not_rating")
            if self._held(at).is_scale(is_named=any(at in each for each in weak))
        ]
        found = _first(*([at for at in places if at in scales] for places in weak), scales)
        if shown := listed([self.table.columns[place] for place in found], 5) * bool(found):
            said = (
                "was taken for the rating by its values"
                if len(found) == 1
                else "could each be the rating"
            )
            self.notes.append(f"{shown} {said} (--rating-column NAME or none)")
        return found[0] if len(found) == 1 else None

    def date(self) -> int | None:
        """Take the best-named column that holds dates, else any that does, else the best-named."""
        kinds = self._kinds("date")
        by_name = [place for places in kinds.values() for place in places]
        if len(by_name) == 1 and not kinds.keys() & {"other", "loose"}:
            return by_name[0]
        last = [*kinds.get("loose", []), *self._kinds("revised").get("plain", [])]
        best = [place for place in by_name if place not in last]
        for place in [*best, *self._free("not_date", last), *last]:
            if self._held(place).has_dates(as_numbers=place in by_name or place in last):
                return place
        # "Data" is a date only in some languages.
        return next((place for place in by_name if place not in kinds.get("other", [])), None)

    def id(self) -> int | None:
        kinds = self._kinds("id").items()
        return next(
            (at for kind, (at, *_) in kinds if kind != "link" or self.has_ids_in_links(at)), None
        )

    def first(self, part: str) -> int | None:
        return next(
            (places[0] for places in named(part, self.names, self.table.labels).values()), None
        )

    def has_ids_in_links(self, place: int) -> bool:
        return has_values(id_in_link(self._sample()[place]))

    def missing(self, part: str, what: str) -> PolarityError:
        return PolarityError(
            f"{self.table.label} has no {part} column that its name or its values show; "
            f"choose {what} with --{part}-column: {listed(self.table.columns)}."
        )

    def _kinds(self, part: str) -> dict[str, list[int]]:
        kinds = named(part, self.names, self.table.labels).items()
        return {
            kind: free
            for kind, places in kinds
            if (free := [at for at in places if at not in self.taken])
        }

    def _free(self, barred: str, also: Iterable[int | None] = ()) -> list[int]:
        left_out = {*self.taken, *also, *self._kinds(barred).get("plain", [])}
        return [place for place in range(len(self.names)) if place not in left_out]

    def _found(self, place: int) -> Contents:
        """Give a named column's first values, however far down they start."""
        return self._held(place) if self._held(place).cells else self._further(place)

    def _is_flag(self, place: int) -> bool:
        held = self._found(place)
        return not held.words and any(map(str.isalpha, held.cells))

    def _much_longer(self, places: list[int]) -> list[int]:
        """Tell a body from its subject line."""
        most = max((self._held(place).words for place in places), default=0)
        return [place for place in places if 2.5 * self._held(place).words > most]

    def _only(self, part: str, found: list[int]) -> int | None:
        if len(found) > 1:
            rivals = listed([self.table.columns[place] for place in found])
            raise PolarityError(
                f"{self.table.label} has several columns that could be the {part} ({rivals}); "
                f"choose with --{part}-column{', or repeat it to join them' * (part == 'text')}."
            )
        return found[0] if found else None

    def _check_header(self, text: int) -> None:
        """Refuse a file whose first review would be lost as its header."""
        name = self.table.columns[text]
        is_review = Contents(pa.array([name])).words >= 2 and not re.search("[?？؟:]", name)
        if (
            is_review
            and not kind_of("text", name)
            and (len(self.names) == 1 or any(map(VALUE.fullmatch, self.names)))
        ):
            raise PolarityError(
                f"{self.table.label} starts with {quoted(name)}, which looks like a review. Add a "
                "header row, or if that is the header, name it with --text-column."
            )


def _first(*choices: list[int]) -> list[int]:
    return next(filter(None, choices), [])
