"""Says what a column holds, from its first cells."""

import re
from functools import cached_property

import pyarrow as pa

from polarity_rules.reading.dates import UNREADABLE, DateReader
from polarity_rules.reading.header import VALUE
from polarity_rules.reading.ratings import folded, is_rating, parse_rating
from polarity_rules.reading.values import present

_CELLS = 100
_FLAGS = {
    "true",
    "false",
    "yes",
    "no",
    "y",
    "n",
    "wahr",
    "falsch",
    "vrai",
    "faux",
    "verdadero",
    "falso",
}
# Scripts with no spaces have a word in about every two or four letters.
_WORD = re.compile(r"[぀-ヿ㐀-鿿]{1,2}|[฀-໿က-႟ក-៿]{1,4}|(?<!\S)\S*?[^\W\d_][^\s぀-ヿ㐀-鿿฀-໿]*")
_MARKUP = re.compile(r'[\[{]\s*["\'{]|Mozilla/')


class Contents:
    """The first values of a column."""

    def __init__(self, column: pa.Array) -> None:
        self.cells = [cell[:200] for cell in present(column).drop_null()[:_CELLS].to_pylist()]
        self._distinct = list(dict.fromkeys(self.cells))

    @cached_property
    def words(self) -> float:
        """The mean number of words in a different cell. Numbers, TRUE and FALSE have none."""
        texts = [cell for cell in self._distinct if cell.casefold() not in _FLAGS]
        return sum(len(_WORD.findall(text)) for text in texts) / max(len(texts), 1)

    @cached_property
    def is_choice(self) -> bool:
        """Whether the values are picked from a list, as categories and rating words are."""
        repeats = len(self._distinct) <= min(len(self.cells) / 2, 12)
        return (repeats and self.words < 4) or (len(self.cells) > 1 and self.share_rated > 0.9)

    @cached_property
    def is_prose(self) -> bool:
        """Whether the values are sentences, and not names, addresses or a program's output."""
        if self.words < 2.5 or self.is_choice or self.share_rated > 0.9 or self.has_dates(False):
            return False
        is_name = (
            not re.search(r"(?<!\S)[a-zа-яà-ÿ]|[.!?]$", cell) and cell != cell.lower()
            for cell in self.cells
        )
        return 2 * max(sum(is_name), sum(map(bool, map(_MARKUP.match, self.cells)))) <= len(
            self.cells
        )

    @cached_property
    def share_rated(self) -> float:
        """The share of the values that read as ratings."""
        rated = {cell for cell in self._distinct if is_rating(cell)}
        return sum(cell in rated for cell in self.cells) / max(len(self.cells), 1)

    def is_scale(self, *, is_named: bool) -> bool:
        """Say whether the values are rating words, or a few small numbers.

        With no name to go by, they must be whole stars that vary, reach 5 and count no rows.
        """
        if self.share_rated <= 0.9 or {*map(str.casefold, self._distinct)} <= _FLAGS:
            return False
        numbers = [each for cell in self.cells if (each := parse_rating(folded(cell)))]
        if not numbers or all(each.top for each in numbers):
            return len(self._distinct) > 1 and not self.has_dates(False)
        values = [each.rating for each in numbers]
        if is_named:
            return min(values) >= 0 and 2 < max(values) <= 10
        is_plain = all(
            re.fullmatch(r"\d([.,]0)?|[★⭐☆️]+|\d ?[-=(].*", cell) for cell in self._distinct
        )
        counts_rows = values == list(range(1, len(values) + 1))
        # Counts and priorities thin out toward the top, and ratings do not.
        is_high = 4 * sum(value >= 4 for value in values) >= len(values)
        return is_plain and 1 <= min(values) < max(values) == 5 and is_high and not counts_rows

    def has_dates(self, as_numbers: bool) -> bool:
        """Say whether most of the values are dates, counting bare numbers if asked."""
        reader, cells = DateReader("dmy", list), self.cells[:20]
        dates = [
            cell
            for cell in cells
            if (as_numbers or not re.fullmatch(r"[\d.]{0,7}|\d+\.?\d*", cell))
            and (len(cell) < 70 or VALUE.fullmatch(cell[:10]))
            and re.search(r"\d{4}|\d\d.*\d", cell)
            and reader.time(cell) != UNREADABLE
        ]
        return 2 * len(dates) > len(cells)
