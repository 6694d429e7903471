"""Cut texts into chunks, mostly of one word, that the scanner reads the same apart as together."""

import re
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.tokenizing import unspaced
from polarity_rules.tokenizing.markup import MAY_HOLD_MARKUP, strip_markup
from polarity_rules.tokenizing.unspaced import UNSPACED

Bytes = npt.NDArray[np.uint8]
Places = npt.NDArray[np.integer]


def cut(texts: pa.Array) -> tuple[pa.Array, Places]:
    """Give the chunks of all texts and an empty one, and where each text's chunks start."""
    texts = _rewrite(texts, _markup_signs, MAY_HOLD_MARKUP, lambda rows: [*map(strip_markup, rows)])
    texts = _rewrite(texts, _unspaced_signs, f"[{UNSPACED}]", _spaced)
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


def strings(starts: Places, data: object, kind: pa.DataType = pa.string()) -> pa.Array:  # noqa: B008
    """Give the strings that lie between offsets in some bytes."""
    buffers = [None, pa.py_buffer(starts.astype(np.int32)), pa.py_buffer(data)]
    return pa.Array.from_buffers(kind, len(starts) - 1, buffers)


def _rewrite(
    texts: pa.Array,
    signs: Callable[[Bytes], Places],
    pattern: str,
    change: Callable[[list[str]], Sequence[str]],
) -> pa.Array:
    """Change the texts that match a pattern. Only those with a telltale byte are tried."""
    data, starts = _bytes(texts)
    is_chosen = np.zeros(len(texts), bool)
    is_chosen[np.searchsorted(starts, signs(data), "right") - 1] = True
    if is_chosen.any():
        is_chosen[is_chosen] = pc.match_substring_regex(texts.filter(is_chosen), pattern)
    if not is_chosen.any():
        return texts
    changed = change(texts.filter(is_chosen).to_pylist())
    return pc.replace_with_mask(texts, is_chosen, pa.array(changed, texts.type))


def _markup_signs(data: Bytes) -> Places:
    # 0xA2 is the second byte of a garbled apostrophe.
    is_sign = _is_among(data, b"&<[/@\xa2")
    is_w = data | 0x20 == ord("w")
    is_sign[1:] |= is_w[1:] & is_w[:-1]
    return np.flatnonzero(is_sign)


def _unspaced_signs(data: Bytes) -> Places:
    # Characters that start with a lower byte are all spaced, and 0xE2 starts punctuation.
    return np.flatnonzero((data >= 0xE0) & (data != 0xE2))


def _spaced(texts: list[str]) -> list[str]:
    """Put a space on each side of every word of an unspaced script."""
    parts = [re.split(f"([{UNSPACED}]+)", text) for text in texts]
    # ICU is slow to start, so it gets all the runs at once.
    runs = "\n".join(run for each in parts for run in each[1::2])
    spaced = iter(f" {' '.join(unspaced.words(runs))} ".split("\n"))
    for each in parts:
        each[1::2] = [next(spaced) for _ in each[1::2]]
    return ["".join(each) for each in parts]


def _is_among(data: Bytes, wanted: bytes) -> npt.NDArray[np.bool_]:
    # Several times quicker than np.isin or a table, for so few.
    return reduce(np.logical_or, (data == byte for byte in wanted))


def _bytes(texts: pa.Array) -> tuple[Bytes, npt.NDArray[np.int32]]:
    _, offsets, content = texts.buffers()
    starts = np.frombuffer(offsets, np.int32)[texts.offset : texts.offset + len(texts) + 1]
    return np.frombuffer(content[starts[0] : starts[-1]], np.uint8), starts - starts[0]
