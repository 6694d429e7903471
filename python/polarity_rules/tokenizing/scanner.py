"""What a token, an emoji and a break are."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

import regex

from polarity_rules.languages import Language
from polarity_rules.tokenizing.markup import strip_markup, typed_offsets


class Break(IntEnum):
    """What stands between a token and the one before it."""

    NONE = 0
    CLAUSE = 1
    SENTENCE = 2


class Token(NamedTuple):
    """A token or an emoji, and where it was typed."""

    word: str
    start: int
    end: int
    break_before: Break


# Variation selectors are marks by category, but they belong to the emoji before them.
_RUN = r"[\p{L}\p{N}][[\p{L}\p{N}\p{Mn}\p{Mc}]--[\ufe00-\ufe0f]]*"
_WORD = rf"{_RUN}(?:['’]{_RUN})*"
_EMOJI = r"[\p{Extended_Pictographic}--[©®™‼⁉]]|[:;=]['-]?[()](?![\p{L}\p{N}])"
_SENTENCE = r"[!?…‼⁉؟۔。！？।\n\r]|(?<!\d)\.|\.(?!\d)"
_CLAUSE = r"[;()\[\]—–،؛、，]|(?<!\d)[,:]|[,:](?!\d)|(?<![^ ])-+(?![^ ])|--"
# No piece holds a space or looks past one, so the encoder may cut a text at its spaces.
PIECE = regex.compile(rf"({_WORD})|({_EMOJI})|({_SENTENCE})|({_CLAUSE})", regex.VERSION1)
_ENTRY = regex.compile(rf"({_WORD})|({_EMOJI})\ufe0f?", regex.VERSION1)


def _pieces(text: str) -> Iterator[tuple[int, str, int, int]]:
    plain = strip_markup(text)
    offsets = range(len(text) + 1) if plain == text else typed_offsets(text)
    for match in PIECE.finditer(plain):
        yield match.lastindex, match[0], offsets[match.start()], offsets[match.end()]


def scan(text: str, language: Language) -> tuple[list[Token], list[Token]]:
    """Give a text's tokens and its emoji, each in order."""
    tokens: list[Token] = []
    emoji: list[Token] = []
    pending = Break.SENTENCE
    for group, typed, start, end in _pieces(text):
        if group == 1:
            if word := language.normalize(typed):
                tokens.append(Token(word, start, end, pending))
                pending = Break.NONE
        elif group == 2:
            emoji.append(Token(typed, start, end, Break.NONE))
        else:
            pending = max(pending, Break.SENTENCE if group == 3 else Break.CLAUSE)
    return tokens, emoji


def whole_word(entry: str, language: Language) -> str | None:
    """Give the stored form of a list entry, unless it is more or less than one token or emoji."""
    match = _ENTRY.fullmatch(entry)
    if match is None:
        return None
    return str(match[2]) if match[2] else language.normalize(entry) or None
