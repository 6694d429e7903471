"""Says what a column holds, from its first cells."""

import re
from functools import cached_property

import pyarrow as pa

from polarity_rules.reading.dates import UNREADABLE, DateReader
from polarity_rules.reading.header import VALUE
from polarity_rules.reading.ratings import folded, is_rating, parse_rating
from polarity_rules.reading.values import present

_CELLS = 100
_FLAGS = {"true", "false", "yes", "no", "y", "n", "wahr", "falsch", "vrai", "faux"}
# Scripts with no spaces have a word in about every two or four letters.
_WORD = re.compile(r"[぀-ヿ㐀-鿿]{1,2}|[฀-໿က-႟ក-៿]{1,4}|(?<!\S)\S*?[^\W\d_][^\s぀-ヿ㐀-鿿฀-໿]*")
_STARS = re.compile(r"\d([.,]0)?|[★⭐☆\ufe0f]+|\d ?[-=(].*")
_MARKUP = re.compile(r'[\[{]\s*["\'{]|Mozilla/')


class Contents:
    """The first values of a column."""

    def __init__(self, column: pa.Array) -> None:
        self.cells: list[str] = [
            cell[:200] for cell in present(column).drop_null()[:_CELLS].to_pylist()
        ]
        self._distinct = list(dict.fromkeys(self.cells))

    @cached_property
    def words(self) -> float:
        """The mean number of words in a different cell. Numbers, TRUE and FALSE have none."""
        texts = [cell for cell in self._distinct if cell.casefold() not in _FLAGS]
        return sum(len(_WORD.findall(text)) for text in texts) / max(len(texts), 1)

    @property
    def is_flag(self) -> bool:
        """Whether the values are TRUE and FALSE."""
        return bool(self.cells) and _FLAGS.issuperset(map(str.casefold, self._distinct))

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
        odd = [cell for cell in self.cells if _is_name(cell) or _MARKUP.match(cell)]
        return 2 * len(odd) <= len(self.cells)

    @cached_property
    def share_rated(self) -> float:
        """The share of the values that read as ratings."""
        rated = {cell for cell in self._distinct if is_rating(cell)}
        return sum(cell in rated for cell in self.cells) / max(len(self.cells), 1)

    def is_scale(self, *, is_named: bool) -> bool:
        """Say whether the values are rating words, or a few small numbers.

        With no name to go by, they must be whole stars that vary, reach 5 and count no rows.
        """
        odd = round((1 - self.share_rated) * len(self.cells))
        if odd > max(len(self.cells) > 3, len(self.cells) / 10) or self.is_flag:
            return False
        cells = self.cells[:-1] if len(self.cells) > 3 else self.cells  # The last may be a total.
        numbers = {cell: number for cell in cells if (number := parse_rating(folded(cell)))}
        if all(number.top for number in numbers.values()):
            return len(self._distinct) > 1 and not self.has_dates(False)
        values = [numbers[cell].rating for cell in cells if cell in numbers]
        if is_named:
            return min(values) >= 0 and 2 < max(values) <= 10
        # Counts and priorities thin out toward the top, and ratings do not.
        is_high = max(values) == 5 and 4 * sum(value >= 4 for value in values) >= len(values)
        is_plain = 1 <= min(values) < 5 and all(map(_STARS.fullmatch, numbers))
        return is_high and is_plain and values != list(range(1, len(values) + 1))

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


def _is_name(cell: str) -> bool:
    initials = (word[0] for word in cell.split() if word[0].isalpha())
    return all(map(str.isupper, initials)) and cell[-1] not in ".!?。！"
