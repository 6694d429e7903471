"""Turn batches of text into integer codes.

Arrow finds the chunks of text that were not met before. Only they are scanned in Python, which is
about one chunk in a hundred.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa

from polarity_rules.pipeline import map_ahead
from polarity_rules.tokenizing.chunks import cut, strings
from polarity_rules.tokenizing.scanner import PIECE, Break

_REMEMBERED_BYTES = 8_000_000
# Slices of about this size stay in the processor's cache.
_SLICE_BYTES = 250_000
# A piece is a token's code, or a negated break, or an emoji's code subtracted from this.
_EMOJI_BASE = -Break.SENTENCE


class Encoded(NamedTuple):
    """The columns of `review_tokens`, with one row for each text."""

    tokens: pa.Array
    breaks: pa.Array
    emoji: pa.Array


class Encoder:
    """Gives each word a code, from 1 up, in the order in which they are met."""

    def __init__(self, normalize: Callable[[str], str], known_words: Iterable[str] = ()) -> None:
        self._normalize = normalize
        self._codes = {word: code for code, word in enumerate(known_words, 1)}
        self._chunks = pa.array([], pa.string())
        self._pieces = pa.array([], pa.list_(pa.int32()))

    @property
    def words(self) -> list[str]:
        """Every word and emoji, in the order of their codes."""
        return list(self._codes)

    def encode_batches(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, Encoded]]:
        """Give each batch with its `text` column tokenized, which another thread does ahead."""
        return map_ahead(lambda batch: (batch, self.encode(batch["text"])), batches, ahead=4)

    def encode(self, texts: pa.Array) -> Encoded:
        """Tokenize one or more texts, none of which is null."""
        texts = texts.cast(pa.string())
        rows = max(1, len(texts) * _SLICE_BYTES // (texts.nbytes + 1))
        slices = [cut(texts[first : first + rows]) for first in range(0, len(texts), rows)]
        if self._chunks.nbytes > _REMEMBERED_BYTES:
            self._chunks, self._pieces = self._chunks[:0], self._pieces[:0]
        # The known chunks come first, and so keep their places. An empty array would be left out
        # of the encoded ones, which is why each slice has a spare chunk.
        coded = pa.chunked_array([self._chunks, *(chunks for chunks, _ in slices)])
        coded = coded.dictionary_encode().chunks[-len(slices) :]
        self._remember(coded[0].dictionary)
        parts = [
            _sort_out(self._pieces.take(chunks.indices), first_chunks)
            for chunks, (_, first_chunks) in zip(coded, slices, strict=True)
        ]
        return Encoded(*map(pa.concat_arrays, zip(*parts, strict=True)))

    def _remember(self, chunks: pa.Array) -> None:
        pieces: list[int] = []
        starts = [0]
        for chunk in chunks[len(self._chunks) :].to_pylist():
            self._scan(chunk, pieces)
            starts.append(len(pieces))
        new = _lists(np.array(starts), np.array(pieces, np.int32))
        self._chunks, self._pieces = chunks, pa.concat_arrays([self._pieces, new])

    def _scan(self, chunk: str, pieces: list[int]) -> None:
        codes = self._codes
        bare = chunk.rstrip(" ")
        found = [(bare, "", "", "")] if bare.isalpha() and bare.isascii() else PIECE.findall(bare)
        for typed, emoji, sentence, _ in found:
            if typed:
                if word := self._normalize(typed):
                    pieces.append(codes.setdefault(word, len(codes) + 1))
            elif emoji:
                pieces.append(_EMOJI_BASE - codes.setdefault(emoji, len(codes) + 1))
            else:
                pieces.append(-Break.SENTENCE if sentence else -Break.CLAUSE)


def _sort_out(by_chunk: pa.Array, first_chunks: npt.NDArray[np.intp]) -> Encoded:
    """Part the chunks' pieces into each text's tokens, breaks and emoji."""
    pieces = by_chunk.values.to_numpy()
    text_starts = by_chunk.offsets.to_numpy()[first_chunks]
    is_token = pieces > 0
    others = np.flatnonzero(~is_token)
    token_starts = text_starts - np.searchsorted(others, text_starts)
    next_token = others - np.arange(len(others))
    tokens, marks = pieces[is_token], pieces[others]

    breaks = np.full(len(tokens) + 1, ord(" "), np.uint8)
    breaks[next_token[marks == -Break.CLAUSE]] = ord(",")
    breaks[next_token[marks == -Break.SENTENCE]] = ord(".")
    breaks[token_starts] = ord(".")

    is_emoji = marks < _EMOJI_BASE
    return Encoded(
        tokens=_lists(token_starts, tokens),
        breaks=strings(token_starts, breaks),
        emoji=_lists(np.searchsorted(others[is_emoji], text_starts), _EMOJI_BASE - marks[is_emoji]),
    )


def _lists(starts: npt.NDArray[np.integer], values: npt.NDArray[np.integer]) -> pa.Array:
    return pa.ListArray.from_arrays(starts.astype(np.int32), values)
