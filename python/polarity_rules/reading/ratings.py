"""Turns ratings, as exports write them, into whole stars from 1 to 5."""

import math
import re
import tomllib
import unicodedata
from collections import ChainMap
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.reading.header import listed, quoted
from polarity_rules.reading.values import MISSING, as_text, each_distinct, present
from polarity_rules.stars import NEUTRAL

UNRATED = 0
RatingMap = dict[str | Fraction, int]

_SPELLED = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_NUMBER = r"[-+]?\d{1,9}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?"
_UNIT = r"(?:[ -]star rating|-stars?| ?[^\d\s/.,:()=–—-]+)?"
_FORMS = (
    # Japanese, Korean and Turkish put the top of the scale first.
    rf"(?P<top>\d+) ?(?:つ星のうち|점 만점에|(?:yıldız )?üzerinden) ?(?P<rating>{_NUMBER}){_UNIT}",
    rf"(?:(?:rated|rating:?|bewertet mit|noté|星|★) ?)?(?P<rating>{_NUMBER}){_UNIT}"
    rf"(?: ?(?:/|out of|of|von|sur|de|su|van|na|z|av|dari|из|من) ?(?P<top>{_NUMBER}){_UNIT})?\.?",
    rf"(?P<rating>{_NUMBER}){_UNIT}(?: [-–—]|[-–—] | ?[:=.()]) ?(?P<words>[^\d()]+)\)?",
    rf"(?P<words>[^\d()]+?) ?(?:\(|[-–—:=] )(?P<rating>{_NUMBER})\)?",
    rf"(?P<rating>{_NUMBER})[ -](?P<words>[^\d()]+)",
)
_SCALE = re.compile(rf"(?<![^\W_])({_NUMBER})\s*(?:\.\.|-|–|to)\s*({_NUMBER})")
_TOP = re.compile(r"(?:out[ _]?of|/)[ _]?(\d{1,3})(?!\d)", re.I)
_USUAL_SCALES = ((0, 1), (-1, 1), (-2, 2), (1, 5), (0, 5), (1, 10), (0, 10), (10, 50), (0, 100))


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


class _Number(NamedTuple):
    """A rating with a number, the top of its scale if it states one, and any words for it."""

    rating: Fraction
    top: Fraction | None = None
    words: str | None = None


def parse_scale(option: str) -> Scale:
    """Read the value of --rating-scale."""
    match = _SCALE.fullmatch(option.strip())
    if not match or _number(match[1]) >= _number(match[2]):
        raise PolarityError(
            f"--rating-scale {option!r} is not a scale; write lowest..highest, such as 1..10."
        )
    return Scale(_number(match[1]), _number(match[2]))


def parse_map(option: str) -> RatingMap:
    """Read the value of --rating-map. A number stands for itself however it is written."""
    pair = r"([^=]+)= ?([1-5]|none) ?(?:[,;]|$)"
    if not re.fullmatch(f"(?:{pair})+", text := folded(option)):
        raise PolarityError(
            f"--rating-map {option!r} must list VALUE=STARS, with 1 to 5 or none for STARS, "
            'such as "0=none,good=5,bad=1".'
        )
    mapping: RatingMap = {}
    for typed, given in re.findall(pair, text):
        value, stars = typed.strip(), UNRATED if given == "none" else int(given)
        key = _number(value) if re.fullmatch(_NUMBER, value) else value
        if mapping.setdefault(key, stars) != stars:
            raise PolarityError(f"--rating-map gives {value!r} twice.")
    return mapping


def usual_scale(name: str, kind: str | None) -> Scale | None:
    """Give the scale that a header such as "Rating (1-10)" states, or that its kind implies."""
    if (match := _SCALE.search(name)) and _number(match[2]) > _number(match[1]) <= 10:
        return Scale(_number(match[1]), _number(match[2]))
    if (match := _TOP.search(name)) and int(match[1]) > 1:
        return Scale(Fraction(1), Fraction(match[1]))
    if kind == "thumb":
        return Scale(Fraction(0), Fraction(1))
    # Numbered labels are 0 and 1, or 1 and 2, as often as they are stars.
    return None if kind == "label" else Scale(Fraction(1), Fraction(5))


def is_rating(cell: str) -> bool:
    """Say whether a cell reads as a rating, on whatever scale."""
    return bool(parse_rating(cell := folded(cell))) or cell in _words()


class RatingReader:
    """Reads one table's rating column, chunk by chunk."""

    def __init__(
        self,
        label: str,
        name: str,
        scale: Scale | None,
        mapping: RatingMap,
        whole_column: Callable[[], Iterable[pa.Array]],
    ) -> None:
        """With no scale, only words and ratings that state their own can be read."""
        self._label, self._name, self._scale = label, name, scale
        self._mapping, self._whole_column = mapping, whole_column
        self.has_read_any = False
        self.unreadable = f"unreadable rating in {quoted(name)}"
        """The reason against a row. It quotes no cell, which in a shifted row may be a name."""

    def read(self, column: pa.Array, lines: pa.Array) -> tuple[pa.Array, pa.Array]:
        """Give the stars, and a reason for each row whose rating cannot be read."""
        cells = as_text(column).fill_null("")

        def stars_of(cell: str) -> int | None:
            try:
                return self._stars(folded(cell))
            except ValueError as problem:
                line = lines[pc.index(cells, cell).as_py()]
                raise PolarityError(
                    f"{self._label}, line {line}: the rating {quoted(cell)} "
                    f"in {quoted(self._name)} {problem}. {self.advice()}"
                ) from None

        stars = each_distinct(cells, stars_of, pa.int8())
        reasons = pc.if_else(stars.is_null(), self.unreadable, None)
        stars = pc.if_else(pc.equal(stars, UNRATED), None, stars)
        self.has_read_any |= stars.null_count < len(stars)
        return stars, reasons

    def advice(self) -> str:
        """List the column's values, and name the options that would read them."""
        parsed = filter(None, map(parse_rating, self._values))
        numbers = sorted({each.rating for each in parsed if each.rating not in self._mapping})
        if len(numbers) < len(self._values) / 2:
            return (
                f"The column holds {listed(self._values, 12)}. Give their stars with --rating-map, "
                'such as "good=5,bad=1", or choose another column, or none, with --rating-column.'
            )
        shown = [f"{float(number):g}" for number in numbers]
        held = ", ".join(shown) if len(shown) < 13 else f"numbers from {shown[0]} to {shown[-1]}"
        example = "0=none" if 0 in numbers else f"{shown[0]}=1"
        return (
            f"The column holds {held}. If these are codes, or one means unrated, give "
            f'--rating-map, such as "{example}". If they are a scale, give --rating-scale, '
            f"such as {_scale_around(numbers)}. If they are no ratings, give --rating-column none."
        )

    @cached_property
    def _values(self) -> list[str]:
        """The distinct values of the whole column, folded, in order of appearance."""
        distinct = (present(column).drop_null().unique() for column in self._whole_column())
        return list(dict.fromkeys(folded(cell) for cells in distinct for cell in cells.to_pylist()))

    @cached_property
    def _fitting_words(self) -> ChainMap[str, int]:
        """Stars for words, by the scale that knows most of the column's and spreads them most."""

        def fit(scale: dict[str, int]) -> tuple[int, int]:
            known = [scale[word] for word in self._values if word in scale]
            return -len(known), -len(set(known))

        return ChainMap(*sorted(_words().maps, key=lambda scale: fit(dict(scale))))

    def _stars(self, cell: str) -> int | None:
        if cell in self._mapping:
            return self._mapping[cell]
        if cell in MISSING:
            return UNRATED
        if not (number := parse_rating(cell)):
            # Only a word with several meanings is worth reading the whole column for.
            meanings = {scale[cell] for scale in _words().maps if cell in scale}
            return self._fitting_words[cell] if len(meanings) > 1 else next(iter(meanings), None)
        if number.rating in self._mapping:
            return self._mapping[number.rating]
        scale = self._scale
        if number.top is not None and (scale is None or scale.high != number.top):
            scale = Scale(Fraction(1), number.top)
        if scale is None:
            raise ValueError("is a number on an unknown scale")
        if not scale.low <= number.rating <= scale.high:
            raise ValueError(f"is outside the scale {scale}")
        stars = scale.stars(number.rating)
        said = _words().get(number.words, NEUTRAL) if number.words else NEUTRAL
        if said != UNRATED and (said - NEUTRAL) * (stars - NEUTRAL) < 0:
            raise ValueError(f"has words that go against its number on the scale {scale}")
        return said and stars


@cache
def _words() -> ChainMap[str, int]:
    listing = tomllib.loads(Path(__file__).with_name("ratings.toml").read_text("utf-8"))
    scales = [
        {word: stars for stars, words in enumerate(scale, 1) if words for word in words.split("|")}
        for scale in listing["scales"]
    ]
    return ChainMap(*scales, dict.fromkeys(listing["unrated"].split("|"), UNRATED))


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))


def folded(cell: str) -> str:
    cell = " ".join(unicodedata.normalize("NFKC", cell[:2000]).casefold().split())
    return (
        cell.replace("\ufe0f", "").replace("−", "-").replace("٫", ".").replace("’", "'").rstrip(".")
    )


@lru_cache(maxsize=1024)
def parse_rating(cell: str) -> _Number | None:
    if drawn := re.fullmatch("([★⭐]+)(☆*)", cell):
        return _Number(Fraction(len(drawn[1])), Fraction(len(cell)) if drawn[2] else None)
    if re.fullmatch(r"\d{1,9}", cell):
        return _Number(Fraction(cell))
    cell = re.sub(r"^[a-z]+", lambda word: _SPELLED.get(word[0], word[0]), cell)
    for form in _FORMS if len(cell) < 100 else ():
        if match := re.fullmatch(form, cell):
            top, words = map(match.groupdict().get, ("top", "words"))
            # "3 months ago" is no rating, and the words of "5 Very good" must be known ones.
            if (not top or _number(top) > 1) and (form != _FORMS[-1] or words in _words()):
                return _Number(_number(match["rating"]), _number(top) if top else None, words)
    return None


def _scale_around(numbers: list[Fraction]) -> str:
    """Suggest a scale that holds all of these, which are in order."""
    low, high = math.floor(numbers[0]), math.ceil(numbers[-1])
    if not (low <= 1 and 0 < high - low < 8 and len(numbers) == high - low + 1):
        usual = (ends for ends in _USUAL_SCALES if ends[0] <= low and high <= ends[1])
        low, high = next(usual, (min(low, 0), max(high, 1)))
    return f"{low}..{high}"
