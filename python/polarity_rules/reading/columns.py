"""Finds a review's text, rating, id, product, date and author among a table's columns."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading.header import key, listed, position_of, positions_of
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.ratings import has_ratings
from polarity_rules.reading.table import Fit, Fits, Table
from polarity_rules.reading.values import has_words

Ratings = Literal["required", "optional", "ignored"]

# Each role has patterns for a name without case or spacing, the surest first.
_OF = "(customer|user|product|your|full|original)?"
_REVIEW = "(reviews?)?"
TEXT = (
    f"{_OF}(reviews?|{_REVIEW}(text|body|content|comments?|feedback)(text)?)|textreview"
    "|review(description|message|detail)s?|verifiedreviews?|(نص)?(ال)?(نص|مراجعة|تعليق)",
    "description|message|sentence|tweet|opinion|verbatim|snippet|phrase",
)
RATING = (
    f"{_OF}{_REVIEW}(overall|im)?(stars?|ratings?|starratings?|rate)(value|score|stars)?"
    "|(overall|user|reviews?|reviewer)?score|overall|(num|numberof)stars|ratings?overall"
    "|reviewerrating|(ال)?(تقييم|نجوم)",
    f"{_REVIEW}(sentiment|polarity|label|sentimentlabel)",
)
ID = ("reviews?(id|uuid|guid|key)|idreview", "id|uuid|guid")
PRODUCT = (
    "(product|app|business|hotel|item|listing|place|clothing|offering)id|asins?|packagename|sku",
    "(product|app|application|business|hotel|item|place|restaurant|company)(name|title)?",
    "parentasin",
)
DATE = (
    "unixreviewtime|reviewedat|reviewsubmitdateandtime",
    "(reviews?(created|submit(ted)?)?)(date|time|datetime|timestamp|at)(utc)?|dateofreview",
    "(created?|published?|posted|submitted|submission)(at|on|date|time|atdate)?(utc)?"
    "|date(created|published|posted|submitted)|date|datetime|timestamp|at|(ال)?تاريخ",
    "time|updated(at)?|lastmodified|reviewsubmitmillissinceepoch",
)
REVISED = ("(review)?(last)?(updated?|modified|edited)(at|on|date|time|dateandtime)?",)
AUTHOR = (
    f"{_REVIEW}(user|reviewer|customer|author|profile)id",
    f"{_REVIEW}(user|reviewer|customer|author|profile)(name|nickname)?|nickname",
    "names?",
)

_WRAPPERS = re.compile(r"^((attributes|fields|node|data|_source|userComment)\.)+|\.(label|value)$")
_REMARK = re.compile(r"[(\[].*|(out[ _]?of|/)[ _]?\d+\s*$|\d+\s*(-|to|\.\.)\s*\d+\s*$", re.I)


@dataclass(frozen=True)
class Columns:
    """The positions of a review's parts in a table."""

    text: int
    more_texts: list[int]
    rating: int | None
    id: int | None
    id_is_review_id: bool
    product: int | None
    date: int | None
    revised: int | None
    author: int | None
    kept: list[int]


def review_fit(options: ReadOptions) -> Fit:
    """Give the measure of how much some names look like a review file's header."""

    def fit(names: Sequence[str]) -> int:
        if options.text_columns:
            text = 20 * bool(positions_of(options.text_columns[0], names))
        else:
            text = 20 if _named(TEXT[0], names) else 10 * bool(_named(TEXT[1], names))
        rated = bool(_first(RATING, names) is not None) or bool(
            options.rating_column and positions_of(options.rating_column, names)
        )
        others = sum(_first(role, names) is not None for role in (ID, PRODUCT, DATE, AUTHOR))
        return (text + 20 * rated if text else Fits.PARTLY * rated) + others

    return fit


def choose_columns(table: Table, options: ReadOptions, ratings: Ratings) -> Columns:
    """Settle which column is which, or refuse where a wrong guess would change the result."""
    if options.text_columns:
        text: int | None = position_of(options.text_columns[0], table, "--text-column")
    else:
        text = _only(TEXT, table, has_words, "the review text", "--text-column")
    if text is None:
        raise _missing(table, "text", "--text-column")
    rating = None if ratings == "ignored" else _rating(table, options)
    if rating is None and ratings == "required":
        raise _missing(table, "rating", "--rating-column")
    return Columns(
        text=text,
        more_texts=[position_of(name, table, "--text-column") for name in options.text_columns[1:]],
        rating=rating,
        id=_chosen(options.id_column, "--id-column", ID, table),
        id_is_review_id=not options.id_column and bool(_named(ID[0], table.columns)),
        product=_chosen(options.product_column, "--product-column", PRODUCT, table),
        date=_chosen(options.date_column, "--date-column", DATE, table),
        revised=_first(REVISED, table.columns),
        author=_first(AUTHOR, table.columns),
        kept=[position_of(name, table, "--keep-column") for name in options.keep_columns],
    )


def is_label(name: str) -> bool:
    """Say whether a column's name promises polarities, whose numbers are not stars."""
    return bool(_named(RATING[1], [name]))


def _rating(table: Table, options: ReadOptions) -> int | None:
    if name := options.rating_column:
        if name == "none" and not positions_of(name, table.columns):
            return None
        return position_of(name, table, "--rating-column")
    found = _only(RATING, table, has_ratings, "the rating", "--rating-column")
    # A `label` may as well hold topics.
    if found is not None and is_label(table.columns[found]):
        return next(iter(_holding(table, [found], has_ratings)), None)
    return found


def _chosen(name: str | None, option: str, role: Sequence[str], table: Table) -> int | None:
    if name is None:
        return _first(role, table.columns)
    if name == "none" and not positions_of(name, table.columns):
        return None
    return position_of(name, table, option)


def _missing(table: Table, part: str, option: str) -> PolarityError:
    return PolarityError(
        f"{table.label} has no {part} column that is known by name; "
        f"choose one with {option}: {listed(table.columns)}."
    )


@lru_cache(maxsize=4096)
def _core(name: str) -> str:
    return key(_REMARK.sub("", _WRAPPERS.sub("", name)))


def _named(pattern: str, names: Sequence[str]) -> list[int]:
    matches = re.compile(pattern).fullmatch
    return [place for place, name in enumerate(names) if len(name) < 80 and matches(_core(name))]


def _first(role: Sequence[str], names: Sequence[str]) -> int | None:
    return next((place for pattern in role for place in _named(pattern, names)), None)


def _only(
    role: Sequence[str], table: Table, holds: Callable[[pa.Array], bool], part: str, option: str
) -> int | None:
    tiers = [named for pattern in role if (named := _named(pattern, table.columns))]
    if not tiers:
        return None
    found = tiers[0]
    if sum(map(len, tiers)) > 1:
        # An empty column is no rival, nor is a count of reviews called `reviews`.
        found = next(filter(None, (_holding(table, named, holds) for named in tiers)), found)
    if len(found) > 1:
        rivals = listed([table.columns[place] for place in found])
        raise PolarityError(
            f"{table.label} has several columns that could be {part} ({rivals}); "
            f"choose one with {option}."
        )
    return found[0]


def _holding(table: Table, positions: list[int], holds: Callable[[pa.Array], bool]) -> list[int]:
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
