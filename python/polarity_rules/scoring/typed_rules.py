"""Give a rule that fired in the text's own words: `didn't _ *` where the pattern is `not _ *`."""

from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.scoring.engine import Answer
from polarity_rules.tokenizing.scanner import Places

_REACH = 3
# What a slot shows. A word's slot shows nothing of its own.
_MARKS = ("*", "_", None, None)
_WORD, _UNUSED = 2, 3


def typed_rules(answer: Answer, patterns: pa.Array, places: Places) -> pa.Array:
    """Give each pattern as it was typed around a token's place in the batch, or null for none."""
    is_fired = patterns.is_valid()
    fired = patterns.drop_null().dictionary_encode()
    if not len(fired):
        return patterns
    places = places[np.asarray(is_fired)]
    layouts = np.array([_layout(pattern) for pattern in fired.dictionary.to_pylist()], np.int8)
    marks = pa.array(_MARKS)
    slots = [
        pc.coalesce(answer.typed(places + offset, where=kinds == _WORD), marks.take(kinds))
        for offset, kinds in enumerate(layouts.T[:, fired.indices.to_numpy()], -_REACH)
    ]
    joined = pc.binary_join_element_wise(*slots, " ", null_handling="skip")
    return pc.replace_with_mask(patterns, is_fired, joined)


@cache
def _layout(pattern: str) -> list[int]:
    """Give what each of a window's seven slots shows."""
    slots = [_MARKS.index(slot) if slot in _MARKS else _WORD for slot in pattern.split()]
    before = [_UNUSED] * (_REACH - pattern.split().index("*"))
    return [*before, *slots, *[_UNUSED] * _REACH][: 2 * _REACH + 1]
