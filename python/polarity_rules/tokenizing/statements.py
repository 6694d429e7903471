"""Cut tokenized texts where a statement must end, and where one may.

A passage runs to the end of its sentence or to a contrast word, and a long one is halved. Its parts
lie between clause breaks and "and"s. `statement_scores` joins those whose opinions agree.
"""

import tomllib
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages import Language
from polarity_rules.languages.base import JOINER, LISTS
from polarity_rules.tokenizing.encoder import Encoded, lists
from polarity_rules.tokenizing.scanner import Break, Places, scan

# A longer passage than these is halved: where a clause starts, where one might, and anywhere.
_LONG, _LONGER, _LONGEST = 20, 30, 40
# A shorter half is no whole thought, and a shorter clause is likely an item of a list.
_SHORTEST_HALF, _SHORTEST_CLAUSE = 5, 4
# A part needs a word for its thing and one for its opinion.
_SHORTEST_PART = 2
# A word is numbered by its place in the lists, or else as one of these.
_UNLISTED, _PREFIXED = 0, 1

Flags = npt.NDArray[np.bool_]


class Parts(NamedTuple):
    """Columns of `review_tokens`, with one row for each text."""

    part_ends: pa.ListArray
    passage_starts: pa.ListArray
    passage_links: pa.ListArray
    question_ends: pa.ListArray


class Cutter:
    """Cuts what one `Encoder` gives."""

    def __init__(self, language: Language) -> None:
        self._language = language
        listed = tomllib.loads((LISTS / "statements.toml").read_text("utf-8"))
        roles = listed.get(language.code.partition("-")[0], {})
        self._prefixes = tuple(roles.pop("connector_prefix", "").split())
        self._numbers: dict[str, int] = {}
        self._phrases: dict[str, list[list[int]]] = defaultdict(list, prefixed=[[_PREFIXED]])
        for role, phrases in roles.items():
            for phrase in phrases.split(", "):
                first, *others = (token.word for token in scan(phrase, language)[0])
                words = [JOINER + first if phrase.startswith("-") else first, *others]
                self._phrases[role].append(
                    [self._numbers.setdefault(word, len(self._numbers) + 2) for word in words]
                )
        self._by_spelling = np.zeros(1, np.uint8)

    def cut(self, encoded: Encoded, spellings: list[str]) -> Parts:
        """Give the parts of each text, which cover its tokens and leave out its emoji."""
        text_starts = encoded.codes.offsets.to_numpy()
        token_ends = text_starts[:-1] + encoded.token_counts.to_numpy()
        # One more sentence break closes the last text.
        breaks = np.append(encoded.breaks.values.to_numpy(), np.int8(Break.SENTENCE))
        words = _Words(self._numbered(encoded.codes.values, spellings), breaks, self._phrases)
        is_sentence = breaks == Break.SENTENCE
        is_contrast = _contrasts(words, is_sentence)
        is_passage = _passages(words, breaks, is_sentence | is_contrast)
        if self._language.split_letters:
            is_first = ~np.asarray(pc.starts_with(pa.array(spellings), JOINER))
            _halve(is_passage, np.flatnonzero(is_first[encoded.codes.values]), _LONGEST)
        _halve(is_passage, None, _LONGEST)
        bounds = np.flatnonzero(is_passage | _parts(words, breaks, is_passage))

        starts, ends = bounds[:-1], bounds[1:]
        passages = np.maximum.accumulate(starts * is_passage[starts])
        links = np.where(is_contrast[passages], -1, 1) * ~is_sentence[passages]
        texts = np.repeat(np.arange(len(token_ends)), np.diff(starts.searchsorted(text_starts)))
        has_tokens = starts < token_ends[texts]
        firsts, offsets = text_starts[texts], starts[has_tokens].searchsorted(text_starts)
        return Parts(
            lists(offsets, (ends - firsts)[has_tokens].astype(np.int32)),
            lists(offsets, (passages - firsts + 1)[has_tokens].astype(np.int32)),
            lists(offsets, links[has_tokens].astype(np.int8)),
            encoded.question_ends,
        )

    def _numbered(self, codes: pa.Array, spellings: list[str]) -> npt.NDArray[np.uint8]:
        new = [
            self._numbers.get(word, _PREFIXED if word.startswith(self._prefixes) else _UNLISTED)
            for word in map(self._language.normalize, spellings[len(self._by_spelling) :])
        ]
        self._by_spelling = np.append(self._by_spelling, np.array(new, np.uint8))
        return np.append(self._by_spelling.take(codes.to_numpy()), np.uint8(_UNLISTED))


class _Words:
    """Finds the listed phrases among some tokens."""

    def __init__(
        self,
        numbers: npt.NDArray[np.uint8],
        breaks: npt.NDArray[np.int8],
        phrases: dict[str, list[list[int]]],
    ) -> None:
        self._numbers, self._breaks, self._phrases = numbers, breaks, phrases
        self._places = np.flatnonzero(numbers != _UNLISTED)
        self._listed = numbers[self._places]

    def starts(self, role: str) -> Flags:
        """Flag the first token of each phrase with a role."""
        return self._flags(role, 0)

    def ends(self, role: str) -> Flags:
        """Flag the token after each phrase with a role."""
        return self._flags(role, 1)

    def _flags(self, role: str, lengths_on: int) -> Flags:
        flags = np.zeros(len(self._numbers), bool)
        for first, *others in self._phrases[role]:
            found = self._places[self._listed == first]
            for step, number in enumerate(others, 1):
                is_next = self._numbers[found + step] == number
                found = found[is_next & (self._breaks[found + step] == Break.NONE)]
            flags[found + lengths_on * (1 + len(others))] = True
        return flags


def _contrasts(words: _Words, is_sentence: Flags) -> Flags:
    """Flag the tokens that start the second side of a contrast."""
    is_contrast = words.starts("contrast") & ~np.roll(words.ends("no_contrast"), -1)
    # "But however" is one contrast, and a last "however" starts nothing.
    is_contrast &= ~words.ends("contrast") & ~words.ends("connector") & ~np.roll(is_sentence, -1)
    return is_contrast | words.ends("closing_contrast")


def _passages(words: _Words, breaks: npt.NDArray[np.int8], is_start: Flags) -> Flags:
    """Add to the starts of passages, where a long one has a likely place."""
    clauses = np.flatnonzero(breaks != Break.NONE)
    is_whole = np.diff(clauses) >= _SHORTEST_CLAUSE
    is_connector = words.starts("connector") | words.starts("prefixed")
    is_subject = words.starts("subject")
    is_opener = words.starts("opener") | words.starts("condition")
    is_likely = is_connector & np.roll(is_subject | is_opener, -1)
    is_likely[clauses[1:-1][is_whole[:-1] & is_whole[1:]]] = True
    is_possible = (breaks != Break.NONE) | is_connector | (is_opener & ~words.ends("connector"))
    _halve(is_start, np.flatnonzero(is_likely), _LONG)
    _halve(is_start, np.flatnonzero(is_possible), _LONGER)
    _halve(is_start, np.flatnonzero(is_subject), _LONGEST)
    return is_start


def _halve(is_start: Flags, places: Places | None, longest: int) -> None:
    """Cut each passage that is too long at the place nearest its middle, and then its halves."""
    bounds = np.flatnonzero(is_start)
    starts, ends = bounds[:-1], bounds[1:]
    while (is_long := ends - starts > longest).any() and (places is None or len(places)):
        starts, ends = starts[is_long], ends[is_long]
        cuts = (starts + ends) // 2
        if places is not None:
            after = places.searchsorted(cuts)
            left, right = places.take(after - 1, mode="clip"), places.take(after, mode="clip")
            cuts = np.where(abs(cuts - left) <= abs(right - cuts), left, right)
        fits = np.minimum(cuts - starts, ends - cuts) >= _SHORTEST_HALF
        is_start[cuts[fits]] = True
        starts, ends = np.append(starts[fits], cuts[fits]), np.append(cuts[fits], ends[fits])


def _parts(words: _Words, breaks: npt.NDArray[np.int8], is_passage: Flags) -> Flags:
    """Flag the tokens inside a passage that start a part."""
    is_connector = words.starts("connector") | words.starts("opener")
    is_joint = is_connector | words.starts("prefixed")
    bounds = np.flatnonzero((breaks != Break.NONE) | is_joint | is_passage)
    is_whole = np.diff(bounds) - is_connector[bounds[:-1]] >= _SHORTEST_PART
    # What a passage says before each place, and "if you like quiet" says nothing alone.
    passages = np.maximum.accumulate(bounds * is_passage[bounds])
    is_said = (bounds[1:] - passages[:-1] >= _SHORTEST_PART) & ~words.starts("condition")[
        bounds[:-1]
    ]
    is_start = np.zeros(len(breaks), bool)
    is_start[bounds[1:-1][is_said[:-1] & is_whole[1:]]] = True
    return is_start
