"""Turn batches of text into integer codes.

Arrow finds the chunks that were not met before. Most of those are a bare word, and only the rest
are scanned in Python, which is about one chunk in a thousand.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages import Language
from polarity_rules.pipeline import map_ahead
from polarity_rules.tokenizing import scanner
from polarity_rules.tokenizing.chunks import (
    SLICE_BYTES,
    cut,
    is_one_token,
    own,
    plain,
    strings,
)
from polarity_rules.tokenizing.markup import rendered
from polarity_rules.tokenizing.scanner import Places
from polarity_rules.tokenizing.voices import own_words

_REMEMBERED_BYTES = 8_000_000
# Scanning a few texts is quicker than cutting them and going through the known chunks, where "few"
# is this many bytes plus this share of the known ones.
_FEW_BYTES, _FEW_SHARE = 2000, 0.01
# A piece is a token's code, or the negative of a mark's kind or of an emoji's code plus this.
_EMOJI_BASE = max(scanner.QUESTION, scanner.SENTENCE, scanner.CLAUSE)
# A longer clause is a text with no punctuation, whose words are no weaker for that.
_LONGEST_CLAUSE = 31


class Encoded(NamedTuple):
    """One row for each text."""

    codes: pa.ListArray
    """Its tokens and then its emoji, as places in `Encoder.spellings`."""
    breaks: pa.ListArray
    """The `Break` before each of those."""
    clause_lengths: pa.ListArray
    """The length of the clause that each is in."""
    token_counts: pa.Array
    """How many of the codes are tokens."""
    question_ends: pa.ListArray
    """The positions, from 1, of the tokens that a question mark follows."""
    trimmed: pa.Array
    """Its own words, if it has another's too, or else null."""


class _Chunked(NamedTuple):
    distinct: pa.Array
    """The distinct chunks, less their spaces."""
    bare_places: pa.Array
    """The place in `distinct` of each chunk that the slices refer to."""
    slices: list[tuple[pa.Array, Places]]
    """Each slice's chunks, as places in `bare_places`, and where its texts start among them."""
    trimmed: pa.Array


class Encoder:
    """Gives spellings codes from 1 up. A spelling may get more than one."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.spellings = [""]
        """Every token and emoji as it was typed, by code. The list only grows."""
        self._scanned_codes: dict[str, int] = {}
        self._chunks = pa.nulls(0, pa.string())
        # Each known chunk's pieces, as bytes, which Arrow copies much faster than lists.
        self._pieces = pa.nulls(0, pa.binary())

    def encode(self, texts: pa.Array) -> Encoded:
        """Tokenize texts, none of which is null."""
        if texts.nbytes > _FEW_BYTES + _FEW_SHARE * self._chunks.nbytes:
            return self._look_up(_chunked(texts))
        pairs = [(text, own_words(text)) for text in texts.to_pylist()]
        scanned = self._scan((rendered(words) for _, words in pairs), is_spaced=False)
        trimmed = [None if words == text else words for text, words in pairs]
        return Encoded._make([*_sort_out(*scanned), pa.array(trimmed, pa.string())])

    def encode_batches(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, Encoded]]:
        """Give each batch with its `text` column tokenized, which two threads do ahead."""
        chunked = map_ahead(lambda batch: (batch, _chunked(batch["text"])), filter(len, batches))
        return map_ahead(lambda pair: (pair[0], self._look_up(pair[1])), chunked)

    def _look_up(self, chunked: _Chunked) -> Encoded:
        places = self._remember(chunked.distinct)
        table = self._pieces.take(places.take(chunked.bare_places))
        parts = []
        for chunks, first_chunks in chunked.slices:
            _, offsets, content = pc.take(table, chunks, boundscheck=False).buffers()
            starts = np.frombuffer(offsets, np.int32)[first_chunks] // 4
            parts.append(_sort_out(np.frombuffer(content, np.int32, starts[-1]), starts))
        return Encoded._make([*map(pa.concat_arrays, zip(*parts, strict=True)), chunked.trimmed])

    def _remember(self, chunks: pa.Array) -> pa.Array:
        """Learn the chunks that are new, and give the place of each among the known ones."""
        if self._chunks.nbytes > _REMEMBERED_BYTES:
            self._chunks, self._pieces = self._chunks[:0], self._pieces[:0]
        # Hashing the batch's chunks, and not the known ones, keeps the hash table in the cache.
        known = pc.index_in(self._chunks, chunks)
        places = np.full(len(chunks), -1)
        places[known.drop_null()] = np.flatnonzero(known.is_valid())

        new = np.flatnonzero(places < 0)
        is_word = np.asarray(is_one_token(chunks.take(new), self._language.split_letters))
        words, others = chunks.take(new[is_word]), chunks.take(new[~is_word])
        places[np.append(new[is_word], new[~is_word])] = len(self._chunks) + np.arange(len(new))
        codes = np.arange(len(words), dtype=np.int32) + len(self.spellings)
        self.spellings += words.to_pylist()
        pieces, starts = self._scan(others.to_pylist(), is_spaced=True)
        added = (np.arange(len(codes) + 1), codes), (starts, pieces)
        self._pieces = pa.concat_arrays(
            [self._pieces, *(strings(4 * starts, data, "binary") for starts, data in added)]
        )
        self._chunks = pa.concat_arrays([self._chunks, words, others])
        return pa.array(places)

    def _scan(
        self, texts: Iterable[str], *, is_spaced: bool
    ) -> tuple[npt.NDArray[np.int32], Places]:
        """Give the pieces of texts with no markup, and where each text's pieces start."""
        found, starts = [], [0]
        for text in texts:
            for kind, typed, _ in scanner.pieces(text, self._language, is_spaced=is_spaced):
                if kind == scanner.WORD:
                    found.append(self._code(typed))
                elif kind == scanner.EMOJI:
                    found.append(-(_EMOJI_BASE + self._code(typed)))
                else:
                    found.append(-kind)
            starts.append(len(found))
        return np.array(found, np.int32), np.array(starts)

    def _code(self, typed: str) -> int:
        code = self._scanned_codes.setdefault(typed, len(self.spellings))
        if code == len(self.spellings):
            self.spellings.append(typed)
        return code


def _chunked(texts: pa.Array) -> _Chunked:
    texts = texts.cast(pa.string())
    trimmed = own(texts)
    texts = plain(texts if trimmed.null_count == len(texts) else pc.coalesce(trimmed, texts))
    rows = max(1, len(texts) * SLICE_BYTES // (texts.nbytes + 1))
    slices = [cut(texts[first : first + rows]) for first in range(0, len(texts), rows)]
    # An empty array would be left out, which is why each slice has a spare chunk.
    coded = pa.chunked_array([chunks for chunks, _ in slices]).dictionary_encode().chunks
    bare = pc.ascii_rtrim(coded[0].dictionary, " ").dictionary_encode()
    places = [(chunks.indices, firsts) for chunks, (_, firsts) in zip(coded, slices, strict=True)]
    return _Chunked(bare.dictionary, bare.indices, places, trimmed)


def _sort_out(pieces: npt.NDArray[np.int32], text_starts: Places) -> tuple[pa.Array, ...]:
    """Part the pieces into each text's tokens, emoji and breaks: all of `Encoded` but the last."""
    is_token = pieces > 0
    others = np.flatnonzero(~is_token)
    starts = text_starts - others.searchsorted(text_starts)
    next_token = others - np.arange(len(others))
    codes, marks = pieces[is_token], -pieces[others]
    breaks, token_counts = scanner.breaks_at(marks, next_token, starts), starts[1:] - starts[:-1]

    is_question = marks == scanner.QUESTION
    questions, question_ends = others[is_question], next_token[is_question]
    question_ends -= starts[text_starts.searchsorted(questions, "right") - 1]

    is_emoji = marks > _EMOJI_BASE
    if len(emoji := others[is_emoji]):
        text_ends = starts[text_starts.searchsorted(emoji, "right")]
        codes = np.insert(codes, text_ends, marks[is_emoji] - _EMOJI_BASE)
        breaks = np.insert(breaks, text_ends, scanner.EMOJI_BREAK)
        starts = starts + emoji.searchsorted(text_starts)
    return (
        lists(starts, codes),
        lists(starts, breaks),
        lists(starts, _clause_lengths(breaks)),
        pa.array(token_counts),
        lists(questions.searchsorted(text_starts), question_ends.astype(np.int32)),
    )


def _clause_lengths(breaks: npt.NDArray[np.int8]) -> npt.NDArray[np.int8]:
    """Give the length of each token's clause, from the breaks of whole texts."""
    bounds = np.flatnonzero(np.concatenate([breaks != 0, [True]]))
    lengths = bounds[1:] - bounds[:-1]
    return np.repeat(np.minimum(lengths, _LONGEST_CLAUSE).astype(np.int8), lengths)


def lists(starts: Places, values: Places, is_null: pa.Array | None = None) -> pa.ListArray:
    """Give the lists that lie between offsets in some numbers."""
    return pa.ListArray.from_arrays(starts.astype(np.int32), values, mask=is_null)
