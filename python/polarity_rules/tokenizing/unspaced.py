"""Find the words of scripts that are written without spaces, with ICU's dictionaries."""

import re

UNSPACED = (
    "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece"  # Thai and Lao
    "\u1000-\u103f\u1050-\u108f\u1780-\u17d3"  # Myanmar and Khmer
    "\u3041-\u309a\u309d-\u309f\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"  # kana
    "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Han
)
"""Their letters and marks, as the inside of a character class."""

# ICU's dictionary lacks Japanese inflections, and leaves crumbs: 良 か っ た, ありま せん.
_INSIDE_AN_ENDING = re.compile(" (?:(?<=[ぁ-ゖ] )(?=っ )|(?<=っ )(?=[ぁ-ゖ]))")
_POLITE_ENDING = re.compile("ま (?=せん|した)")
# It also parts a verb's helpers, and a lone kanji from its kana: し てい ない, 読 め.
_INSIDE_A_VERB = re.compile(
    " (?:(?<= [しれいてでらせ] )(?=[ぁ-ゟ])|(?<= [一-鿿々] )(?=[っんかくきめわ]))"
)


def spaced(letters: str) -> str:
    """Put a space around each word of some unspaced letters. Line breaks part their runs."""
    from icu4py.breakers import WordBreaker

    words = _INSIDE_AN_ENDING.sub("", f" {' '.join(WordBreaker(letters, ''))} ")
    return _INSIDE_A_VERB.sub("", _POLITE_ENDING.sub(" ま", words))
