"""Finds a review's parts among a table's columns: by what they hold, with names to break ties."""

import re
from collections.abc import Callable, Sequence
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
Kinds = dict[str, list[int]]

# Kinds of name in columns.toml. A review may well hold the words of a weak one.
_SURE = {"plain", "other", "loose"}
_WEAK = ("question", "overall", "hint", "asked")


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
        texts = named("text", names).keys() - {*_WEAK}
        if options.text_columns:
            text = 20 * bool(positions_of(options.text_columns[0], row))
        else:
            text = 20 if texts - {"loose"} else 10 * bool(texts)
        rated = bool(named("rating", names).keys() - {*_WEAK}) or bool(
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
        rating = chosen(
            "rating", options.rating_column, lambda: finder.rating(bool(options.rating_map))
        )
    if rating is None and ratings == "required":
        raise finder.missing("rating", "one")
    id_kind = None if identifier is None else kind_of("id", finder.names[identifier])
    is_link = id_kind == "link" and finder.links_have_ids(identifier or 0)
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
        self._held = cache(self._contents)

    def text(self) -> int:
        """Take the best-named column of free text, else the prose, else whatever is named so."""
        kinds = self._kinds("text", self.first("date"), self.first("author"))
        found = self._best(
            kinds,
            ("plain other loose", lambda held: held.words and not held.is_choice),
            ("question hint asked", lambda held: held.is_prose),
            ("plain", lambda held: not held.cells),  # As in a month of bare ratings.
            ("unnamed", lambda held: held.is_prose),
            ("plain other loose question", lambda held: held.words),
            ("hint asked", lambda held: held.words > 1 and not held.is_choice),
            ("plain other loose question", lambda held: not held.is_flag),
        ) or [0] * (len(self.names) == 1 and self._held(0).words > 0)
        # A subject line is no rival to a body.
        most = max((self._held(place).words for place in found), default=0)
        is_plain = any(found[:1] == [at] for kind in _SURE for at in kinds.get(kind, []))
        longest = [at for at in found if self._held(at).words >= (2 if is_plain else most / 2.5)]
        if (text := self._only("text", longest or found)) is None:
            raise self.missing("text", "one, or several to join,")
        if not is_plain and text not in kinds.get("question", []):
            self._check_header(self.table.columns[text])
        rest = (at for kind in (*_WEAK, "unnamed") for at in kinds.get(kind, []) if at != text)
        if left := [place for place in sorted(rest) if self._held(place).is_prose]:
            self.notes.append(f"prose in {self._listed(left)} was not read (--text-column)")
        return text

    def rating(self, is_mapped: bool) -> int | None:
        """Take the best-named column that holds ratings, else the only one that holds a scale."""
        kinds, least = self._kinds("rating"), 0 if is_mapped else 0.5
        if found := self._best(
            kinds,
            (
                "plain other loose label thumb question",
                lambda at: at.cells and at.share_rated >= least,
            ),
            ("plain", lambda held: not held.is_prose),
        ):
            return self._only("rating", found)
        if found := self._best(
            kinds,
            ("overall hint asked", lambda held: held.is_scale(is_named=True)),
            ("unnamed", lambda held: held.is_scale(is_named=False)),
        ):
            said = (
                "could each be the rating"
                if found[1:]
                else "was taken for the rating by its values"
            )
            self.notes.append(f"{self._listed(found)} {said} (--rating-column NAME or none)")
        return found[0] if len(found) == 1 else None

    def date(self) -> int | None:
        """Take the best-named column that holds dates, else any that does, else the best-named."""
        found = self._best(
            self._kinds("date", revised := self.first("revised"))
            | {"revised": [revised] if revised is not None else []},
            ("exact own plain other", lambda held: held.has_dates(as_numbers=True)),
            ("unnamed", lambda held: held.has_dates(as_numbers=False)),
            ("loose revised", lambda held: held.has_dates(as_numbers=True)),
            ("exact own plain loose", lambda _: True),  # "Data" is a date only in some languages.
        )
        return found[0] if found else None

    def id(self) -> int | None:
        firsts = ((kind, at[0]) for kind, at in named("id", self.names, self.table.labels).items())
        return next((at for kind, at in firsts if kind != "link" or self.links_have_ids(at)), None)

    def first(self, part: str) -> int | None:
        return next((at[0] for at in named(part, self.names, self.table.labels).values()), None)

    def links_have_ids(self, place: int) -> bool:
        return has_values(id_in_link(self._sample()[place]))

    def missing(self, part: str, what: str) -> PolarityError:
        return PolarityError(
            f"{self.table.label} has no {part} column that its name or its values show; "
            f"choose {what} with --{part}-column: {listed(self.table.columns)}."
        )

    def _kinds(self, part: str, *others: int | None) -> Kinds:
        """Give the free columns by their kind of name, less weak ones that another word bars."""
        kinds = named(part, self.names, self.table.labels)
        known = {place for places in kinds.values() for place in places}
        kinds["unnamed"] = [place for place in range(len(self.names)) if place not in known]
        barred = {*others, *named(f"not_{part}", self.names, self.table.labels).get("plain", [])}
        for kind, places in kinds.items():
            left_out = self.taken | barred if kind in (*_WEAK[1:], "unnamed") else self.taken
            kinds[kind] = [place for place in places if place not in left_out]
        return kinds

    def _best(self, kinds: Kinds, *choices: tuple[str, Callable[[Contents], object]]) -> list[int]:
        """Give the columns of the first choice that has any: a kind of name, and what they hold."""
        for listing, holds in choices:
            for kind in listing.split():
                if found := [place for place in kinds.get(kind, []) if holds(self._held(place))]:
                    return found
        return []

    def _contents(self, place: int) -> Contents:
        """Give a column's first values, and for a well-named one however far down they start."""
        cells, name = self._sample()[place], self.names[place]
        if not has_values(cells) and any(
            kind_of(part, name) in _SURE for part in ("text", "rating", "date")
        ):
            cells = next(filter(has_values, self.table.cells(place)), cells)
        return Contents(cells)

    def _only(self, part: str, found: list[int]) -> int | None:
        if len(found) > 1:
            raise PolarityError(
                f"{self.table.label} has several columns that could be the {part} "
                f"({self._listed(found)}); choose with --{part}-column"
                f"{', or repeat it to join them' * (part == 'text')}."
            )
        return found[0] if found else None

    def _listed(self, places: list[int]) -> str:
        return listed([self.table.columns[place] for place in places])

    def _check_header(self, name: str) -> None:
        """Refuse a file whose first review would be lost as its header."""
        is_review = Contents(pa.array([name])).words >= 2 and not re.search("[?？؟:]", name)
        if is_review and (len(self.names) == 1 or any(map(VALUE.fullmatch, self.names))):
            raise PolarityError(
                f"{self.table.label} starts with {quoted(name)}, which looks like a review. Add a "
                "header row, or if that is the header, name it with --text-column."
            )
