"""What a token, an emoji and a break are."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import regex

from polarity_rules.languages import Language
from polarity_rules.languages.base import JOINER
from polarity_rules.tokenizing import unspaced
from polarity_rules.tokenizing.markup import strip_markup, typed_offsets
from polarity_rules.tokenizing.unspaced import UNSPACED


class Break(IntEnum):
    """What stands between a token and the one before it."""

    NONE = 0
    CLAUSE = 1
    SENTENCE = 2


_BREAKS = tuple(Break)
EMOJI_BREAK = Break.SENTENCE
"""Each emoji stands alone, after the text's tokens."""


class Token(NamedTuple):
    """A token or an emoji, and where it was typed."""

    word: str
    start: int
    end: int
    break_before: Break


WORD, EMOJI, QUESTION, SENTENCE, CLAUSE, _UNSPACED_RUN = range(1, 7)
"""The kinds of piece, which are the groups of `_PIECE`."""

NO_FIRST_LETTER = "\u0640\u06e5\u06e6\ufc5e-\ufc63\ufcf2-\ufcf4\ufe70-\ufe7f"
"""Tatweel and Arabic vowel signs that are letters by category, but never start a word."""

_LETTER = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}{NO_FIRST_LETTER}]]"
# Variation selectors are marks by category, but they belong to the emoji before them.
_RUN = rf"{_LETTER}[[\p{{L}}\p{{N}}\p{{Mn}}\p{{Mc}}]--[\ufe00-\ufe0f{UNSPACED}]]*"
_WORD = rf"{_RUN}(?:['’´`＇]{_RUN})*"
_EMOJI = rf"[\p{{Extended_Pictographic}}--[©®™‼⁉]]|[:;=]['-]?[()](?!{_LETTER})"
_QUESTION = "[?⁇⁈⁉؟？﹖፧\u037e]"
_SENTENCE = r"[!…‼۔。｡！।։።။។\n\r]|(?<!\d)[.．]|[.．](?!\d)"
_CLAUSE = (
    r"[;()\[\]—–،؛、､，；（）【】]|(?<!\d)[,:：]|[,:：](?!\d)"
    rf"|(?<![^ {UNSPACED}])-+(?![^ {UNSPACED}])|--"
)
# No piece holds a space or looks past one, and each takes an unspaced letter beside it for a
# space. So the encoder may put spaces around unspaced words, and cut a text at its spaces.
_PIECE = regex.compile(
    rf"({_WORD})|({_EMOJI})|({_QUESTION})|({_SENTENCE})|({_CLAUSE})|([{UNSPACED}]+)", regex.VERSION1
)

Places = npt.NDArray[np.integer]
Piece = tuple[int, str, int]
"""A kind, what was typed, and where it starts."""


def pieces(plain: str, language: Language, *, is_spaced: bool = False) -> Iterator[Piece]:
    """Give the pieces of a text with no markup. `is_spaced` says that ICU has been over it."""
    # Letting other threads in at each match would cost more than the match.
    for match in _PIECE.finditer(plain, concurrent=False):
        kind, typed, start = match.lastindex, match[0], match.start()
        if kind == WORD:
            parts = language.split(typed)
        elif kind == _UNSPACED_RUN:
            kind, parts = WORD, [typed] if is_spaced else unspaced.spaced(typed).split()
        elif typed == ";" and language.code == "el":
            kind, parts = QUESTION, [typed]
        else:
            parts = [typed]
        for part in parts:
            yield kind, part, start
            start += len(part.removeprefix(JOINER))


def scan(text: str, language: Language) -> tuple[list[Token], list[Token]]:
    """Give a text's tokens and its emoji, each in order."""
    plain, offsets = _plain(text)
    words, emoji, marks, next_tokens = [], [], [], []
    for kind, typed, start in pieces(plain, language):
        span = offsets[start], offsets[start + len(typed.removeprefix(JOINER))]
        if kind == WORD:
            words.append((language.normalize(typed), *span))
        elif kind == EMOJI:
            emoji.append(Token(typed, *span, EMOJI_BREAK))
        else:
            marks.append(kind)
            next_tokens.append(len(words))
    found = breaks_at(np.array(marks), np.array(next_tokens, int), np.array([0, len(words)]))
    breaks = map(_BREAKS.__getitem__, found.tolist())
    return [Token(*word, before) for word, before in zip(words, breaks, strict=True)], emoji


def breaks_at(marks: Places, next_tokens: Places, starts: Places) -> npt.NDArray[np.int8]:
    """Give the `Break` before each token, from the kind of each mark and the token after it.

    `starts` has each text's first token, and then the number of tokens.
    """
    breaks = np.zeros(starts[-1] + 1, np.int8)
    breaks[next_tokens[marks == CLAUSE]] = Break.CLAUSE
    breaks[next_tokens[(marks == SENTENCE) | (marks == QUESTION)]] = Break.SENTENCE
    breaks[starts] = Break.SENTENCE
    return breaks[:-1]


def locate(text: str, spellings: Iterable[str]) -> tuple[list[int], list[int]]:
    """Give where a text's first tokens start and end, far quicker than `scan` can.

    The spellings are the encoder's.
    """
    plain, offsets = _plain(text)
    starts, ends = locate_in_plain(plain, spellings)
    if plain == text:
        return starts, ends
    return [offsets[start] for start in starts], [offsets[end] for end in ends]


def locate_in_plain(plain: str, spellings: Iterable[str]) -> tuple[list[int], list[int]]:
    """The same with no markup. No letter stands between tokens, so each is its next match."""
    starts, ends, end = [], [], 0
    for spelling in spellings:
        typed = spelling.removeprefix(JOINER)
        start = plain.index(typed, end)
        end = start + len(typed)
        starts.append(start)
        ends.append(end)
    return starts, ends


def _plain(text: str) -> tuple[str, Sequence[int]]:
    """Give a text without markup, and the offset in the text of each offset in that."""
    plain = strip_markup(text)
    return plain, range(len(text) + 1) if plain == text else typed_offsets(text)


def whole_word(entry: str, language: Language) -> str | None:
    """Give the stored form of a list entry, unless it is more or less than one token or emoji."""
    if entry.isascii() and entry.isalpha():
        return language.normalize(entry)
    match = _PIECE.match(entry)
    if match is None or match.lastindex in (QUESTION, SENTENCE, CLAUSE):
        return None
    if match.lastindex == EMOJI:
        return str(match[0]) if entry[match.end() :] in ("", "\ufe0f") else None
    if match[0] == entry:
        return language.normalize(entry) if language.split(entry) == [entry] else None
    # An elided word, such as n', is a token only before a vowel.
    return language.normalize(entry) if language.split(f"{entry}a") == [entry, "a"] else None
