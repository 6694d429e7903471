"""Quote a review, with its clues and their contexts marked."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import regex

from polarity_rules.languages import Language
from polarity_rules.output import printable
from polarity_rules.tokenizing.scanner import Token, scan

_LONGEST_WORD = 20
_GRAPHEME = regex.compile(r"\X")


class Piece(NamedTuple):
    """A stretch of text, and the kind of mark that it has, if any."""

    text: str
    mark: str = ""


class Quotation:
    """A review's text, in which tokens are marked by their position in `clue_scores`."""

    def __init__(self, text: str, language: Language) -> None:
        tokens, emoji = scan(text, language)
        self._text = text
        self._tokens = dict(enumerate(tokens + emoji, 1))
        self._marks: dict[Token, str] = {}

    def word(self, position: int) -> str | None:
        """Give a token as it is stored, or None if there is no such position."""
        return token.word if (token := self._tokens.get(position)) else None

    def typed(self, position: int) -> str:
        """Give a token as it was typed."""
        token = self._tokens[position]
        return self._text[token.start : token.end]

    def context(self, position: int, pattern: str | None) -> Iterator[tuple[str, int]]:
        """Give each word of a pattern that fired on a clue, with its position."""
        slots = (pattern or "*").split()
        for place, slot in enumerate(slots, position - slots.index("*")):
            if slot not in ("*", "_") and place in self._tokens:
                yield slot, place

    def mark(self, position: int, mark: str) -> None:
        """Mark a token. A position that the text lacks, after a partial build, marks nothing."""
        if position in self._tokens:
            self._marks[self._tokens[position]] = mark

    def excerpt(self, size: int, around: int = 0) -> list[Piece]:
        """Give at most `size` characters, around a position or else from the start."""
        start, end = self._window(size, self._tokens.get(around))
        pieces = [Piece("… " if start else "")]
        for token in sorted(self._marks, key=lambda token: token.start):
            if token.start < end and token.end > start:
                first = max(token.start, start)
                # An emoji's skin tone is no part of its token, but would be drawn apart from it.
                last = min(_GRAPHEME.match(self._text, token.end - 1).end(), end)
                pieces.append(Piece(self._text[start:first]))
                pieces.append(Piece(self._text[first:last], self._marks[token]))
                start = last
        pieces.append(Piece(self._text[start:end] + (" …" if end < len(self._text) else "")))
        return [Piece(printable(text), mark) for text, mark in pieces if text]

    def _window(self, size: int, focus: Token | None) -> tuple[int, int]:
        text = self._text
        middle = (focus.start + focus.end) // 2 if focus else 0
        start = max(0, min(middle - size // 2, len(text) - size))
        end = min(start + size, len(text))
        if start and (space := text.find(" ", start - 1, start + _LONGEST_WORD)) >= 0:
            start = space + 1
        if end < len(text) and (space := text.rfind(" ", end - _LONGEST_WORD, end + 1)) >= 0:
            end = space
        return start, end


def direction(text: str) -> str:
    """Give the way that most letters read. A browser would go by the first letter alone."""
    kinds = Counter(map(unicodedata.bidirectional, text))
    return "rtl" if kinds["AL"] + kinds["R"] > kinds["L"] else "ltr"
