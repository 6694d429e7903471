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
        with self._lock:
            return list(self._codes)

    def encode(self, texts: pa.Array) -> Encoded:
        """Tokenize texts, none of which is null."""
        chunks, first_chunks = _cut(_without_markup(texts.cast(pa.string())))
        distinct = chunks.dictionary_encode()
        by_chunk = self._scan_all(distinct.dictionary.to_pylist()).take(distinct.indices)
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
            emoji=_lists(
                np.searchsorted(others[is_emoji], text_starts), _EMOJI_BASE - marks[is_emoji]
            ),
        )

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
    return _strings(cuts, data), np.searchsorted(cuts, starts)


def _strings(starts: npt.NDArray[np.integer], data: object) -> pa.Array:
    buffers = pa.py_buffer(starts.astype(np.int32)), pa.py_buffer(data)
    return pa.StringArray.from_buffers(len(starts) - 1, *buffers)


def _lists(starts: npt.NDArray[np.integer], values: npt.NDArray[np.integer]) -> pa.Array:
    return pa.ListArray.from_arrays(starts.astype(np.int32), values)
