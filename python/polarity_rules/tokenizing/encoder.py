"""Turn batches of text into integer codes.

The texts are cut into chunks, mostly of one word, and Arrow finds the distinct ones. Only those
are scanned in Python, which is about one chunk in a hundred.
"""

import string
import threading
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.tokenizing.markup import MAY_HOLD_MARKUP, strip_markup
from polarity_rules.tokenizing.scanner import PIECE, Break

_REMEMBERED_CHUNKS = 500_000
# Slices of about this size stay in the processor's cache.
_SLICE_BYTES = 250_000
# A piece is a token's code, or a negated break, or an emoji's code subtracted from this.
_EMOJI_BASE = -Break.SENTENCE
# By byte: 1 for a letter, and 2 for a mark that means the same whatever letter it touches.
_KINDS = bytes(
    1 if character in string.ascii_letters else 2 if character in '.,!?"/*' else 0
    for character in map(chr, range(256))
)


class Encoded(NamedTuple):
    """The columns of `review_tokens`, with one row for each text."""

    tokens: pa.Array
    breaks: pa.Array
    emoji: pa.Array


class Encoder:
    """Gives each word a code, from 1 up. Several threads may share one."""

    def __init__(self, normalize: Callable[[str], str], known_words: Iterable[str] = ()) -> None:
        self._normalize = normalize
        self._codes = {word: code for code, word in enumerate(known_words, 1)}
        self._chunks: dict[str, tuple[int, ...]] = {}
        self._lock = threading.Lock()

    @property
    def words(self) -> list[str]:
        """Every word and emoji, in the order of their codes."""
        return list(self._codes.copy())  # One step, so that no other thread can come between.

    def encode(self, texts: pa.Array) -> Encoded:
        """Tokenize one or more texts, none of which is null."""
        texts = _without_markup(texts.cast(pa.string()))
        rows = max(1, len(texts) * _SLICE_BYTES // (texts.nbytes + 1))
        slices = [_cut(texts[first : first + rows]) for first in range(0, len(texts), rows)]
        # An empty array would be left out of the encoded ones, so each has a spare chunk.
        coded = pa.chunked_array([chunks for chunks, _ in slices]).dictionary_encode().chunks
        scanned = self._scan_all(coded[0].dictionary.to_pylist())
        parts = [
            _sort_out(scanned.take(chunks.indices), first_chunks)
            for chunks, (_, first_chunks) in zip(coded, slices, strict=True)
        ]
        return Encoded(*map(pa.concat_arrays, zip(*parts, strict=True)))

    def _scan_all(self, chunks: list[str]) -> pa.Array:
        with self._lock:
            if len(self._chunks) > _REMEMBERED_CHUNKS:
                self._chunks.clear()
            known = self._chunks.get
            scanned = [known(chunk) or self._scan(chunk) for chunk in chunks]
        starts = np.cumsum([0, *map(len, scanned)])
        return _lists(starts, np.fromiter(chain.from_iterable(scanned), np.int32))

    def _scan(self, chunk: str) -> tuple[int, ...]:
        codes = self._codes
        pieces = []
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
        scanned = self._chunks[chunk] = tuple(pieces)
        return scanned


def _without_markup(texts: pa.Array) -> pa.Array:
    marked = pc.match_substring_regex(texts, MAY_HOLD_MARKUP)
    if not marked.true_count:
        return texts
    plain = [strip_markup(text) for text in texts.filter(marked).to_pylist()]
    return pc.replace_with_mask(texts, marked, pa.array(plain, texts.type))


def _cut(texts: pa.Array) -> tuple[pa.Array, npt.NDArray[np.intp]]:
    """Give the chunks of all texts, and where each text's chunks start."""
    _, offsets, content = texts.buffers()
    starts = np.frombuffer(offsets, np.int32)[texts.offset : texts.offset + len(texts) + 1]
    data = content[starts[0] : starts[-1]].to_pybytes()
    starts = starts - starts[0]
    kinds = np.frombuffer(data.translate(_KINDS), np.uint8)
    is_cut = np.empty(len(data) + 1, bool)
    np.equal(np.frombuffer(data, np.uint8), ord(" "), out=is_cut[1:])
    is_cut[1:-1] |= (kinds[1:] ^ kinds[:-1]) == 3
    is_cut[starts] = True
    cuts = np.flatnonzero(is_cut)
    return _strings(np.append(cuts, len(data)), data), np.searchsorted(cuts, starts)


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
        breaks=_strings(token_starts, breaks),
        emoji=_lists(np.searchsorted(others[is_emoji], text_starts), _EMOJI_BASE - marks[is_emoji]),
    )


def _strings(starts: npt.NDArray[np.integer], data: object) -> pa.Array:
    buffers = pa.py_buffer(starts.astype(np.int32)), pa.py_buffer(data)
    return pa.StringArray.from_buffers(len(starts) - 1, *buffers)


def _lists(starts: npt.NDArray[np.integer], values: npt.NDArray[np.integer]) -> pa.Array:
    return pa.ListArray.from_arrays(starts.astype(np.int32), values)
