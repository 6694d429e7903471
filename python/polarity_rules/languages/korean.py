"""Korean, whose tokens are syllables: particles and endings make most of its words rare."""

import re
from collections.abc import Container

from polarity_rules.languages.base import JOINER, Language

WHOLE_WORDS = "ko-words"
"""The code of Korean read by whole words, as a lexicon and the models of release 0.4 spell it."""

# A syllable is one letter, or its parts as macOS saves them. Bare letters make faces: ㅋㅋ, ㅠㅠ.
_PIECE = re.compile("[가-힣]|[ᄀ-ᅟ][ᅠ-ᇿ]*|[ㄱ-ㆎ]+|[^가-힣ᄀ-ᅟㄱ-ㆎ]+")


class Korean(Language):
    """A word's later tokens start with `JOINER`, which their terms do not."""

    split_letters = "가-힣ᄀ-ᅟㄱ-ㆎ"

    def split(self, typed: str) -> list[str]:
        """Give a word's syllables, and whatever stands between them."""
        first, *others = _PIECE.findall(typed)
        return [first, *(JOINER + other for other in others)]

    def normalize(self, token: str) -> str:
        """Give the word that a typed token or emoji is stored as."""
        bare = token.removeprefix(JOINER)
        return token.removesuffix(bare) + super().normalize(bare)

    def term(self, word: str, lexicon: Container[str]) -> str:
        """Give one term to a syllable, wherever it stands in a word."""
        return super().term(word.removeprefix(JOINER), lexicon)
