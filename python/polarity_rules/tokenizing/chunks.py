"""Cut texts into chunks, mostly of one word, that the scanner reads the same apart as together."""

import re
from collections.abc import Callable
from functools import reduce

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.tokenizing import unspaced
from polarity_rules.tokenizing.markup import MAY_HOLD_MARKUP, rendered
from polarity_rules.tokenizing.scanner import NO_FIRST_LETTER, Places
from polarity_rules.tokenizing.unspaced import UNSPACED
from polarity_rules.tokenizing.voices import MAY_HOLD_VOICES, SIGNS, own_words

Bytes = npt.NDArray[np.uint8]

SLICE_BYTES = 250_000
"""Slices of about this size stay in the processor's cache."""
_LONGEST_SIGN = len(".com/")


def own(texts: pa.Array) -> pa.Array:
    """Give the own words of each text that has another voice, and null for the others."""
    is_chosen = _matching(texts, _voice_signs, MAY_HOLD_VOICES)
    trimmed = pa.nulls(len(texts), texts.type)
    if not is_chosen.any():
        return trimmed
    chosen = texts.filter(is_chosen).to_pylist()
    changed = [None if (words := own_words(text)) == text else words for text in chosen]
    return pc.replace_with_mask(trimmed, is_chosen, pa.array(changed, texts.type))


def plain(texts: pa.Array) -> pa.Array:
    """Take markup out of texts with one voice, and put a space around each unspaced word."""
    is_chosen = _matching(texts, _signs, f"{MAY_HOLD_MARKUP}|[{UNSPACED}]")
    if not is_chosen.any():
        return texts
    changed = _spaced([rendered(text) for text in texts.filter(is_chosen).to_pylist()])
    return pc.replace_with_mask(texts, is_chosen, pa.array(changed, texts.type))


def cut(texts: pa.Array) -> tuple[pa.Array, Places]:
    """Give the chunks of `plain` texts and an empty one, and where each text's chunks start."""
    data, starts = _bytes(texts)
    is_letter = (data | 0x20) - ord("a") < 26
    # These mean the same whatever letter they touch.
    is_mark = _is_among(data, b'.,!?"/*:;')
    is_cut = np.empty(len(data) + 1, bool)
    is_cut[1:] = data == ord(" ")
    is_cut[1:-1] |= is_letter[:-1] & (is_mark[1:] | _is_among(data[1:], b"()"))
    is_cut[1:-1] |= is_mark[:-1] & is_letter[1:]
    # A hyphen or a bracket depends on what is before it, as in ":(" and " - ".
    is_joint = is_letter[:-2] & (data[1:-1] == ord("-"))
    is_joint |= (data[:-2] == ord(" ")) & (data[1:-1] == ord("("))
    is_cut[2:-1] |= is_joint & is_letter[2:]
    is_cut[starts] = True
    cuts = np.flatnonzero(is_cut)
    return strings(np.append(cuts, len(data)), data), np.searchsorted(cuts, starts)


def is_one_token(chunks: pa.Array, split_letters: str) -> pa.Array:
    """Tell the chunks that need no scanning, because they are nothing but letters and digits."""
    # ʼ is a letter by category, but may end an elided word.
    is_doubtful = pc.match_substring_regex(chunks, f"^[{NO_FIRST_LETTER}]|[ʼ{split_letters}]")
    return pc.and_not(pc.utf8_is_alnum(chunks), is_doubtful)


def strings(starts: Places, data: object, kind: str = "string") -> pa.Array:
    """Give the strings that lie between offsets in some bytes."""
    buffers = [None, pa.py_buffer(starts.astype(np.int32)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.type_for_alias(kind), len(starts) - 1, buffers)


def _matching(
    texts: pa.Array, signs: Callable[[Bytes], Places], pattern: str
) -> npt.NDArray[np.bool_]:
    """Tell the texts that match a pattern, trying only those in which its signs are found."""
    data, starts = _bytes(texts)
    is_chosen = np.zeros(len(texts), bool)
    for first in range(0, len(data), SLICE_BYTES):
        places = signs(data[first : first + SLICE_BYTES + _LONGEST_SIGN]) + first
        is_chosen[starts.searchsorted(places.astype(np.int32), "right") - 1] = True
    if is_chosen.any():
        is_chosen[is_chosen] = pc.match_substring_regex(texts.filter(is_chosen), pattern)
    return is_chosen


def _voice_signs(data: Bytes) -> Places:
    is_sign = np.zeros(len(data), bool)
    for sign in map(str.encode, SIGNS):
        size = max(len(data) - len(sign) + 1, 0)
        matches = (data[step : step + size] == byte for step, byte in enumerate(sign))
        is_sign[:size] |= reduce(np.logical_and, matches)
    return np.flatnonzero(is_sign)


def _signs(data: Bytes) -> Places:
    """Find bytes of which every text that `plain` changes has one, and few others do."""
    # Unspaced letters start with a byte from 0xE0 up, other than punctuation's 0xE2. A garbled
    # apostrophe has one of those, or 0xA2 or 0xB4.
    is_sign = _is_among(data, b"&<[@\xa2\xb4") | ((data >= 0xE0) & (data != 0xE2))
    is_dot, is_slash, is_w = data == ord("."), data == ord("/"), data | 0x20 == ord("w")
    is_sign[2:] |= is_w[:-2] & is_w[1:-1] & is_dot[2:]
    is_sign[1:] |= is_slash[:-1] & is_slash[1:]
    is_sign[3:] |= is_dot[:-3] & is_slash[3:]
    is_sign[4:] |= is_dot[:-4] & is_slash[4:]
    return np.flatnonzero(is_sign)


def _spaced(texts: list[str]) -> list[str]:
    run = re.compile(f"([{UNSPACED}][{UNSPACED}]*)")  # Found several times quicker than with +.
    parts = [[text] if text.isascii() else run.split(text) for text in texts]
    # ICU is slow to start, so it gets all the distinct runs at once.
    if runs := dict.fromkeys(run for each in parts for run in each[1::2]):
        spaced = dict(zip(runs, unspaced.spaced("\n".join(runs)).split("\n"), strict=True))
        for each in parts:
            each[1::2] = map(spaced.__getitem__, each[1::2])
    return ["".join(each) for each in parts]


def _is_among(data: Bytes, wanted: bytes) -> npt.NDArray[np.bool_]:
    # Several times quicker than np.isin or a table, for so few.
    return reduce(np.logical_or, (data == byte for byte in wanted))


def _bytes(texts: pa.Array) -> tuple[Bytes, npt.NDArray[np.int32]]:
    _, offsets, content = texts.buffers()
    starts = np.frombuffer(offsets, np.int32)[texts.offset : texts.offset + len(texts) + 1]
    return np.frombuffer(content[starts[0] : starts[-1]], np.uint8), starts - starts[0]
