"""Put each text's strongest clues in one line, as `great -4.01 [used to be *]; slow -1.20`."""

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

_SHOWN = 6
_POSITION_BITS, _STRENGTH_BITS = 17, 21


def explanation_lines(clues: pa.Table, scores: pa.Array, spellings: pa.Array) -> pa.Array:
    """Give a line for each score. The clues that are not shown are summed, so that it adds up.

    A clue's `review_key` is its text's place in `scores`, and its `code` is a place in `spellings`.
    """
    keys, positions, added = (
        clues[name].to_numpy() for name in ("review_key", "position", "contribution")
    )
    counts = np.bincount(keys, minlength=len(scores))
    weakness = 2**_STRENGTH_BITS - 1 - np.rint(np.abs(added) * 10_000).astype(np.int64)
    by_strength = np.argsort((keys << _STRENGTH_BITS | weakness) << _POSITION_BITS | positions)
    places = np.arange(len(keys)) - np.repeat(np.cumsum(counts) - counts, counts)
    shown = by_strength[places < _SHOWN]
    shown = shown[np.argsort(keys[shown] << _POSITION_BITS | positions[shown], kind="stable")]

    rules = _join(" [", clues["pattern"].combine_chunks().take(shown), "]").fill_null("")
    words = spellings.take(clues["code"].to_numpy()[shown])
    starts = np.append(0, np.cumsum(np.minimum(counts, _SHOWN))).astype(np.int32)
    pieces = pa.ListArray.from_arrays(starts, _join(words, _signed(added[shown]), rules))
    lines = pc.binary_join(pieces, "; ")

    rest = scores.to_numpy() - np.bincount(keys[shown], added[shown], len(scores))
    others = pa.array(counts - _SHOWN, mask=counts <= _SHOWN).cast(pa.string())
    longer = _join(lines, "; ", others, " more", _signed(rest))
    return pc.if_else(counts == 0, "no sentiment word", pc.coalesce(longer, lines))


def _join(*parts: object) -> pa.Array:
    return pc.binary_join_element_wise(*parts, "")


def _signed(numbers: npt.NDArray[np.floating]) -> pa.Array:
    cents = pa.array(np.rint(numbers * 100).astype(np.int64)).dictionary_encode()
    texts = [f" {each / 100:+.2f}" for each in cents.dictionary.to_pylist()]
    return pa.array(texts, pa.string()).take(cents.indices)
