"""Turn batches of text into integer codes.

Arrow finds a batch's distinct chunks. Only those that were not met before are scanned in Python,
which is about one chunk in a hundred.
"""

from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa

from polarity_rules.languages import Language
from polarity_rules.pipeline import map_ahead
from polarity_rules.tokenizing import scanner
from polarity_rules.tokenizing.chunks import Places, cut, strings
from polarity_rules.tokenizing.markup import strip_markup
from polarity_rules.tokenizing.scanner import Break

_REMEMBERED_CHUNKS = 1_000_000
# Slices of about this size stay in the processor's cache.
_SLICE_BYTES = 250_000
# Below this, scanning the texts is quicker than cutting them.
_FEW_BYTES = 500
# A piece is a token's code, or a negated break, or an emoji's code subtracted from this.
_EMOJI_BASE = -Break.SENTENCE


class Encoded(NamedTuple):
    """One row for each text."""

    codes: pa.ListArray
    """Its tokens and then its emoji, as places in `Encoder.spellings`."""
    breaks: pa.ListArray
    """The `Break` before each of those."""
    token_counts: pa.Array
    """How many of the codes are tokens."""


_Slices = list[tuple[pa.DictionaryArray, Places]]


class Encoder:
    """Gives each spelling a code, from 1 up, in the order in which they are met."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.spellings = [""]
        """Every token and emoji as it was typed, by code. The list only grows."""
        self._codes: dict[str, int] = {}
        self._known_chunks: dict[str, bytes] = {}

    def encode(self, texts: pa.Array) -> Encoded:
        """Tokenize texts, none of which is null."""
        if texts.nbytes > _FEW_BYTES:
            return self._look_up(_chunked(texts))
        scanned = [self._scan(strip_markup(text)) for text in texts.to_pylist()]
        return _sort_out(np.frombuffer(b"".join(scanned), np.int32), _starts(scanned) // 4)

    def encode_batches(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, Encoded]]:
        """Give each batch with its `text` column tokenized, which two threads do ahead."""
        chunked = map_ahead(lambda batch: (batch, _chunked(batch["text"])), filter(len, batches))
        return map_ahead(lambda pair: (pair[0], self._look_up(pair[1])), chunked)

    def _look_up(self, slices: _Slices) -> Encoded:
        known = self._known_chunks
        if len(known) > _REMEMBERED_CHUNKS:
            known.clear()
        distinct = slices[0][0].dictionary.to_pylist()
        for chunk in distinct:
            if chunk not in known:
                bare = chunk.rstrip(" ")
                if bare.isalpha() and bare.isascii():
                    known[chunk] = array("i", [self._code(bare)]).tobytes()
                else:
                    known[chunk] = self._scan(bare, is_spaced=True)
        scanned = [known[chunk] for chunk in distinct]
        # Arrow copies bytes much faster than lists.
        table = strings(_starts(scanned), b"".join(scanned), pa.binary())
        parts = []
        for chunks, first_chunks in slices:
            _, offsets, content = table.take(chunks.indices).buffers()
            starts = np.frombuffer(offsets, np.int32)[first_chunks] // 4
            parts.append(_sort_out(np.frombuffer(content, np.int32, starts[-1]), starts))
        return Encoded(*map(pa.concat_arrays, zip(*parts, strict=True)))

    def _scan(self, plain: str, *, is_spaced: bool = False) -> bytes:
        found = array("i")
        for kind, typed, _ in scanner.pieces(plain, self._language, is_spaced=is_spaced):
            if kind == scanner.WORD:
                found.append(self._code(typed))
            elif kind == scanner.EMOJI:
                found.append(_EMOJI_BASE - self._code(typed))
            else:
                found.append(-Break.SENTENCE if kind == scanner.SENTENCE else -Break.CLAUSE)
        return found.tobytes()

    def _code(self, typed: str) -> int:
        code = self._codes.setdefault(typed, len(self.spellings))
        if code == len(self.spellings):
            self.spellings.append(typed)
        return code


def _chunked(texts: pa.Array) -> _Slices:
    """Cut texts into chunks, a slice at a time. The slices share one dictionary."""
    texts = texts.cast(pa.string())
    rows = max(1, len(texts) * _SLICE_BYTES // (texts.nbytes + 1))
    slices = [cut(texts[first : first + rows]) for first in range(0, len(texts), rows)]
    # An empty array would be left out, which is why each slice has a spare chunk.
    coded = pa.chunked_array([chunks for chunks, _ in slices]).dictionary_encode().chunks
    return [(chunks, firsts) for chunks, (_, firsts) in zip(coded, slices, strict=True)]


def _sort_out(pieces: npt.NDArray[np.int32], text_starts: Places) -> Encoded:
    """Part the pieces into each text's tokens, emoji and breaks."""
    is_token = pieces > 0
    others = np.flatnonzero(~is_token)
    starts = text_starts - others.searchsorted(text_starts)
    next_token = others - np.arange(len(others))
    codes, marks = pieces[is_token], pieces[others]

    breaks = np.zeros(len(codes) + 1, np.int8)
    breaks[next_token[marks == -Break.CLAUSE]] = Break.CLAUSE
    breaks[next_token[marks == -Break.SENTENCE]] = Break.SENTENCE
    breaks[starts] = Break.SENTENCE
    breaks, token_counts = breaks[:-1], starts[1:] - starts[:-1]

    is_emoji = marks < _EMOJI_BASE
    if len(emoji := others[is_emoji]):
        text_ends = starts[text_starts.searchsorted(emoji, "right")]
        codes = np.insert(codes, text_ends, _EMOJI_BASE - marks[is_emoji])
        breaks = np.insert(breaks, text_ends, Break.SENTENCE)
        starts = starts + emoji.searchsorted(text_starts)
    return Encoded(lists(starts, codes), lists(starts, breaks), pa.array(token_counts))


def _starts(scanned: list[bytes]) -> Places:
    return np.array([0, *map(len, scanned)]).cumsum()


def lists(starts: Places, values: Places) -> pa.ListArray:
    """Give the lists that lie between offsets in some numbers."""
    return pa.ListArray.from_arrays(starts.astype(np.int32), values)
