"""Finds a review's text, rating, id, product, date and author among a table's columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading.dates import has_dates
from polarity_rules.reading.header import listed, position_of, positions_of, quoted
from polarity_rules.reading.names import kind_of, named, unnested
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.ratings import has_ratings
from polarity_rules.reading.table import Fit, Fits, Table
from polarity_rules.reading.values import has_values, has_words, id_in_link

Ratings = Literal["required", "optional", "ignored"]
Holds = Callable[[pa.Array], bool]
Candidates = Callable[[str], dict[str, list[int]]]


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

    @property
    def text(self) -> int:
        """The first column of text."""
        return self.texts[0]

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
        # A question is not counted, since a review may well hold its words.
        texts = named("text", names).keys() - {"question"}
        if options.text_columns:
            text = 20 * bool(positions_of(options.text_columns[0], row))
        else:
            text = 20 if texts - {"loose"} else 10 * bool(texts)
        rated = bool(named("rating", names).keys() - {"question"}) or bool(
            options.rating_column and positions_of(options.rating_column, row)
        )
        others = sum(bool(named(part, names)) for part in ("id", "product", "date", "author"))
        return (text + 20 * rated if text else Fits.PARTLY * rated) + others

    return fit


def choose_columns(table: Table, options: ReadOptions, ratings: Ratings) -> Columns:
    """Settle which column is which, or refuse where a wrong guess would change the result."""
    names = unnested(table.columns)

    def candidates(part: str) -> dict[str, list[int]]:
        return named(part, names, table.labels)

    def first(part: str) -> int | None:
        return next((places[0] for places in candidates(part).values()), None)

    def chosen(part: str, name: str | None, find: Callable[[], int | None]) -> int | None:
        if name is None:
            return find()
        if name == "none" and not positions_of(name, table.columns):
            return None
        return position_of(name, table, f"--{part}-column")

    rating = None
    if ratings != "ignored":
        holds = has_values if options.rating_map else has_ratings
        rating = chosen(
            "rating", options.rating_column, lambda: _only("rating", candidates, table, holds)
        )
    texts = [position_of(name, table, "--text-column") for name in options.text_columns]
    if not texts:
        text = _only("text", candidates, table, has_words)
        if text is None or text == rating:
            raise _missing(table, "text", "one, or several to join,")
        texts = [text]
    if rating is None and ratings == "required":
        raise _missing(table, "rating", "one")
    identifier = chosen("id", options.id_column, lambda: _id(table, candidates("id")))
    id_kind = None if identifier is None else kind_of("id", names[identifier])
    is_link = id_kind == "link" and _links_hold_ids(table, identifier or 0)
    product = chosen("product", options.product_column, lambda: first("product"))
    taken = {*texts, rating, identifier, product}
    return Columns(
        texts=list(dict.fromkeys(texts)),
        rating=rating,
        id=identifier,
        id_is_in_link=is_link,
        id_is_review_id=is_link or id_kind in ("own", "survey"),
        product=product,
        date=chosen(
            "date",
            options.date_column,
            lambda: first("date") if ratings == "ignored" else _date(table, candidates, taken),
        ),
        revised=None if options.date_column else first("revised"),
        author=first("author"),
        kept=[position_of(name, table, "--keep-column") for name in options.keep_columns],
    )


def _missing(table: Table, part: str, what: str) -> PolarityError:
    return PolarityError(
        f"{table.label} has no {part} column that is known by name; "
        f"choose {what} with --{part}-column: {listed(table.columns)}."
    )


def _only(part: str, candidates: Candidates, table: Table, holds: Holds) -> int | None:
    kinds = candidates(part)
    # A plain name is taken at its word, but a `label` may as well hold topics.
    found = kinds.get("plain", [])
    if part == "text":
        found = next(iter(kinds.values()), [])
    if len(found) != 1 or len(kinds) > 1:
        # An empty column is no rival, nor is a count of reviews called `reviews`.
        holding = (_holding(table, places, holds) for places in kinds.values())
        found = next(filter(None, holding), found)
    if len(found) > 1:
        rivals = listed([table.columns[place] for place in found])
        raise PolarityError(
            f"{table.label} has several columns that could be the {part} ({rivals}); "
            f"choose with --{part}-column."
        )
    return found[0] if found else None


def _holding(table: Table, positions: list[int], holds: Holds) -> list[int]:
    found: set[int] = set()
    for chunk in table.read(positions):
        found.update(
            place
            for place, column in zip(positions, chunk.columns, strict=True)
            if holds(column.filter(chunk.damage.is_null()))
        )
        if len(found) >= min(2, len(positions)):
            break
    return sorted(found)


def _id(table: Table, kinds: dict[str, list[int]]) -> int | None:
    for kind, (place, *_) in kinds.items():
        if kind != "link" or _links_hold_ids(table, place):
            return place
    return None


def _links_hold_ids(table: Table, position: int) -> bool:
    return any(has_values(id_in_link(column)) for column in table.sample([position]))


def _date(table: Table, candidates: Candidates, taken: set[int | None]) -> int | None:
    """Take the best-named column that holds dates, else any that does, else the best-named."""
    kinds = candidates("date")
    by_name = [place for places in kinds.values() for place in places]
    if len(by_name) == 1 and not kinds.keys() & {"other", "loose"}:
        return by_name[0]
    last = [*kinds.get("loose", []), *candidates("revised").get("plain", [])]
    barred = {*taken, *candidates("other_date").get("plain", []), *last}
    others = [place for place in range(len(table.columns)) if place not in barred]
    places = list(dict.fromkeys([*(at for at in by_name if at not in last), *others, *last]))
    for place, column in zip(places, table.sample(places), strict=False):
        if has_dates(column, as_numbers=place in by_name or place in last):
            return place
    # "Data" is a date only in some languages.
    return next((place for place in by_name if place not in kinds.get("other", [])), None)
