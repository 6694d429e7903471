"""Find the words of scripts that are written without spaces, with ICU's dictionaries."""

from collections.abc import Iterator

UNSPACED = (
    "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece"  # Thai and Lao
    "\u1000-\u103f\u1050-\u108f\u1780-\u17d3"  # Myanmar and Khmer
    "\u3041-\u309a\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"  # kana
    "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Han
)
"""Their letters and marks, as the inside of a character class."""


def words(letters: str) -> Iterator[str]:
    """Cut runs of unspaced letters into words. A line break parts two runs, and is given too."""
    from icu4py.breakers import WordBreaker

    return iter(WordBreaker(letters, ""))
