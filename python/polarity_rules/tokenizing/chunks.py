"""Cut texts into chunks, mostly of one word, that the scanner reads the same apart as together."""

from functools import reduce

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.tokenizing.markup import MAY_HOLD_MARKUP, strip_markup


def cut(texts: pa.Array) -> tuple[pa.Array, npt.NDArray[np.intp]]:
    """Give the chunks of all texts and an empty one, and where each text's chunks start."""
    data, starts = _bytes(_without_markup(texts))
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


def strings(starts: npt.NDArray[np.integer], data: object) -> pa.Array:
    """Give the strings that lie between offsets in some bytes."""
    buffers = pa.py_buffer(starts.astype(np.int32)), pa.py_buffer(data)
    return pa.StringArray.from_buffers(len(starts) - 1, *buffers)


def _without_markup(texts: pa.Array) -> pa.Array:
    data, starts = _bytes(texts)
    signs = np.flatnonzero(_is_among(data, b"&<"))
    rows = np.unique(np.searchsorted(starts, signs, "right") - 1)
    rows = rows[np.asarray(pc.match_substring_regex(texts.take(rows), MAY_HOLD_MARKUP))]
    if not len(rows):
        return texts
    plain = [strip_markup(text) for text in texts.take(rows).to_pylist()]
    is_marked = np.isin(np.arange(len(texts)), rows)
    return pc.replace_with_mask(texts, is_marked, pa.array(plain, texts.type))


def _is_among(data: npt.NDArray[np.uint8], wanted: bytes) -> npt.NDArray[np.bool_]:
    # Several times quicker than np.isin or a table, for so few.
    return reduce(np.logical_or, (data == byte for byte in wanted))


def _bytes(texts: pa.Array) -> tuple[npt.NDArray[np.uint8], npt.NDArray[np.int32]]:
    _, offsets, content = texts.buffers()
    starts = np.frombuffer(offsets, np.int32)[texts.offset : texts.offset + len(texts) + 1]
    return np.frombuffer(content[starts[0] : starts[-1]], np.uint8), starts - starts[0]
