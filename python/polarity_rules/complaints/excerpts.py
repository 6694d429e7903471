"""Quote a review, with its clues marked."""

from collections.abc import Iterator
from typing import NamedTuple

import regex
from rich.cells import cell_len

from polarity_rules.complaints.selection import Row
from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import Language, get_language
from polarity_rules.masking import masked
from polarity_rules.output import printable
from polarity_rules.tidying import tidied
from polarity_rules.tokenizing.markup import strip_markup
from polarity_rules.tokenizing.scanner import Break, Token, scan

_LONGEST_WORD = 20
_GRAPHEME = regex.compile(r"\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}]+")
_LEFT_TO_RIGHT = regex.compile(r"\p{bc=L}+")


class Piece(NamedTuple):
    """A stretch of text, and the kind of mark that it has, if any."""

    text: str
    mark: str = ""


class Quotation:
    """A review as it may be shown, in which tokens are marked by their position in `clue_scores`.

    It has no markup and no other voice, and personal data is masked.
    """

    def __init__(self, text: str, language: Language) -> None:
        plain = strip_markup(text)
        tokens, emoji = scan(plain, language)
        found = tokens + emoji
        tidy, edges = tidied(plain, [edge for token in found for edge in (token.start, token.end)])
        self._text = masked(tidy)
        self._tokens = {
            position: token._replace(start=start, end=end)
            for position, (token, start, end) in enumerate(
                zip(found, edges[::2], edges[1::2], strict=True), 1
            )
        }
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

    def mark(self, position: int, mark: str, length: int = 1) -> None:
        """Mark tokens. A position that the text lacks, after a partial build, marks nothing."""
        first, last = self._tokens.get(position), self._tokens.get(position + length - 1)
        if first and last:
            self._marks[first._replace(end=last.end)] = mark

    def excerpt(self, size: int, around: int = 0) -> list[Piece]:
        """Give about `size` columns of text, around a position or else from the start."""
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

    def excerpt_from(self, position: int, size: int) -> str:
        """Give the whole text if it fits in `size` columns, or else as much from a position on."""
        text, token = self._text.rstrip(), self._tokens.get(position)
        start = token.start if token and cell_len(text) > size else 0
        rest = text[start : start + size]
        end = self._end(start, size * len(rest) // max(cell_len(rest), len(rest), 1))
        if cell_len(text[start:]) <= size:
            end = len(text)
        return printable(f"{'… ' * (start > 0)}{text[start:end]}{' …' * (end < len(text))}")

    def _window(self, size: int, focus: Token | None) -> tuple[int, int]:
        text = self._text
        middle = (focus.start + focus.end) // 2 if focus else 0
        nearby = text[max(0, middle - size) : middle + size]
        size = size * len(nearby) // max(cell_len(nearby), len(nearby), 1)
        start = max(0, min(middle - size // 2, len(text) - size))
        if focus and len(text) > size:
            # A quote reads best from the start of its sentence, if the focus then still fits.
            openings = [
                token.start
                for token in self._tokens.values()
                if token.break_before == Break.SENTENCE
                and focus.end - size * 3 // 4 <= token.start <= focus.start
            ]
            if openings:
                return max(openings), self._end(max(openings), size)
        if start and (space := text.find(" ", start - 1, min(start + _LONGEST_WORD, middle))) >= 0:
            return space + 1, self._end(start, size)
        return start, self._end(start, size)

    def _end(self, start: int, size: int) -> int:
        end = start + size
        if end >= len(self._text):
            return len(self._text)
        space = self._text.rfind(" ", end - min(_LONGEST_WORD, size // 4), end + 1)
        return space if space >= 0 else end


class Quoter:
    """Quotes the `quotes` of rows of findings, each review as seldom as it can."""

    def __init__(self, connection: Connection) -> None:
        self.language = get_language(read_settings(connection)["language"])
        self._shown: set[int] = set()

    def line(self, row: Row, size: int) -> str:
        """Give about `size` columns of a row's best review, from the statement on."""
        if not row["quotes"]:
            return ""
        review = min(row["quotes"], key=lambda review: review["review_key"] in self._shown)
        self._shown.add(review["review_key"])
        line = Quotation(review["text"], self.language).excerpt_from(review["position"], size)
        return " ".join(line.split())


def direction(text: str) -> str:
    """Give the way that most letters read. A browser would go by the first letter alone."""
    leftward = sum(map(len, _RIGHT_TO_LEFT.findall(text)))
    return "rtl" if leftward and leftward > sum(map(len, _LEFT_TO_RIGHT.findall(text))) else "ltr"
