"""Turns ratings, as exports write them, into whole stars from 1 to 5."""

import math
import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.reading.header import quoted
from polarity_rules.reading.values import each_distinct, present

LABELS = {
    **dict.fromkeys(("positive", "pos", "true", "إيجابي", "ايجابي"), 5),
    **dict.fromkeys(("neutral", "neu", "mixed", "محايد"), 3),
    **dict.fromkeys(("negative", "neg", "false", "سلبي"), 1),
}
_SPELLED = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_NUMBER = r"[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?"
_STARS = r"(?:[ -]?(?:stars?|star rating|sterne?n?|étoiles?|estrellas?|bubbles|نجوم|نجمة|★|⭐))?"
_RATING = re.compile(
    rf"(?:rat(?:ed|ing):? )?({_NUMBER}){_STARS}"
    rf"(?: ?(?:/|out of|of|von|sur|de|من) ?({_NUMBER}){_STARS})?\.?"
)
_SCALE = re.compile(rf"({_NUMBER})\s*(?:\.\.|-|–|to)\s*({_NUMBER})")
_TOP = re.compile(r"(?:out[ _]?of|/)[ _]?(\d{1,3})", re.I)


class Scale(NamedTuple):
    """The lowest and the highest rating."""

    low: Fraction
    high: Fraction

    def __str__(self) -> str:
        return f"{float(self.low):g}..{float(self.high):g}"

    def stars(self, rating: Fraction) -> int:
        """Map a rating linearly onto 1 to 5, with halves rounded toward 3."""
        offset = 4 * (rating - self.low) / (self.high - self.low) - 2
        steps = math.ceil(abs(offset) - Fraction(1, 2))
        return 3 + steps if offset > 0 else 3 - steps


FIVE_STARS = Scale(Fraction(1), Fraction(5))


def parse_scale(option: str) -> Scale:
    """Read the value of --rating-scale."""
    match = _SCALE.fullmatch(option.strip())
    if not match or _number(match[1]) >= _number(match[2]):
        raise PolarityError(
            f"--rating-scale {option!r} is not a scale; write lowest..highest, such as 1..10."
        )
    return Scale(_number(match[1]), _number(match[2]))


def scale_in_name(name: str) -> Scale | None:
    """Read the scale from a header such as "Rating (1-10)" or "Score out of 10"."""
    if (match := _SCALE.search(name)) and _number(match[1]) < _number(match[2]):
        return Scale(_number(match[1]), _number(match[2]))
    if (match := _TOP.search(name)) and int(match[1]) > 1:
        return Scale(Fraction(1), Fraction(match[1]))
    return None


def has_ratings(column: pa.Array) -> bool:
    """Say whether any cell reads as a rating."""
    return any(_parse(cell) for cell in present(column).drop_null().unique().to_pylist())


class RatingReader:
    """Reads one table's rating column, chunk by chunk."""

    def __init__(self, label: str, name: str, scale: Scale | None) -> None:
        """With no scale, only labels and ratings that state their own can be read."""
        self._label, self._name, self._scale = label, name, scale
        self._any_read = False
        self._unreadable: str | None = None

    def read(self, column: pa.Array, lines: pa.Array) -> tuple[pa.Array, pa.Array]:
        """Give the stars, and a reason for each row whose rating cannot be read."""
        cells = present(column)

        def stars_of(cell: str) -> int | None:
            try:
                return self._stars(cell)
            except ValueError as problem:
                line = lines[pc.index(cells, cell).as_py()]
                raise PolarityError(
                    f"{self._label}, line {line}: the rating {quoted(cell)} "
                    f"in {quoted(self._name)} {problem}"
                ) from None

        stars = each_distinct(cells, stars_of, pa.int8())
        self._any_read |= stars.null_count < len(stars)
        unreadable = pc.if_else(stars.is_null(), cells, None)
        return stars, each_distinct(unreadable, self._reason, pa.string())

    def finish(self) -> None:
        """Refuse a column in which nothing at all was a rating."""
        if self._unreadable is not None and not self._any_read:
            raise PolarityError(
                f"{self._label}: {quoted(self._name)} holds no ratings, only values such as "
                f"{quoted(self._unreadable)}; choose another column, or none, with --rating-column."
            )

    def _reason(self, cell: str) -> str:
        self._unreadable = self._unreadable or cell
        # The cell is not quoted: in a shifted row it may be the reviewer's name.
        return f"unreadable rating in {quoted(self._name)}"

    def _stars(self, cell: str) -> int | None:
        if not (parsed := _parse(cell)):
            return None
        rating, top, is_label = parsed
        scale = FIVE_STARS if is_label else self._scale
        if top is not None and (scale is None or scale.high != top):
            scale = Scale(Fraction(1), top)
        if scale is None:
            raise ValueError("is a number on an unknown scale; give --rating-scale, such as 0..1.")
        if not scale.low <= rating <= scale.high:
            raise ValueError(
                f"is outside the scale {scale}; give the file's scale with --rating-scale, "
                f"such as {_likely_scale(rating, top)}."
            )
        return scale.stars(rating)


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def _parse(cell: str) -> tuple[Fraction, Fraction | None, bool] | None:
    """Give a cell's rating, the top of the scale if it states one, and whether it is a label."""
    cell = " ".join(unicodedata.normalize("NFKC", cell[:100]).casefold().split())
    cell = cell.replace("\ufe0f", "").replace("−", "-").replace("٫", ".")
    if label := LABELS.get(cell.rstrip(".")):
        return Fraction(label), None, True
    if drawn := re.fullmatch("([★⭐]+)(☆*)", cell):
        return Fraction(len(drawn[1])), Fraction(len(cell)) if drawn[2] else None, False
    first, space, rest = cell.partition(" ")
    if match := _RATING.fullmatch(_SPELLED.get(first, first) + space + rest):
        top = _number(match[2]) if match[2] else None
        if top is None or top > 1:
            return _number(match[1]), top, False
    return None


def _likely_scale(rating: Fraction, top: Fraction | None) -> str:
    if rating < 0:
        return "-1..1"
    if rating < 1:
        return f"0..{top or 5}"
    return "1..10" if rating <= 10 else "10..50" if rating in (20, 30, 40, 50) else "0..100"
