"""Explain by whole words where the tokens are syllables. A word adds what its syllables do."""

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages.base import JOINER
from polarity_rules.scoring.engine import Answer
from polarity_rules.tokenizing.encoder import lists


def by_word(answer: Answer) -> Answer:
    """Give one row for each word in place of its clues', and have each token spell all its word.

    The row is that of the clue which did most for the sum. It keeps a rule or a phrase only if
    that reaches back to another word. A row that points at no token stays as it is.
    """
    codes = answer.encoded.codes
    tokens = answer.spellings.take(codes.values)
    is_first = ~np.asarray(pc.starts_with(tokens, JOINER))
    starts = np.append(np.flatnonzero(is_first), len(tokens)).astype(np.int32)
    words = pc.binary_join(pa.ListArray.from_arrays(starts, pc.utf8_ltrim(tokens, JOINER)), "")
    numbers = (is_first.cumsum() - 1).astype(np.int32)

    is_clue = pc.greater(answer.rows["position"], 0).fill_null(False)
    clues = answer.rows.filter(is_clue)
    places = answer.places(clues["review_key"].to_numpy(), clues["position"].to_numpy())
    added = clues["contribution"].to_numpy()
    sums = np.bincount(numbers[places], added)[numbers[places]]
    chosen = ranks(numbers[places], added * np.sign(sums)) == 0
    clues, places = clues.filter(chosen), places[chosen]
    is_outside = pc.and_(is_first[places], pc.ends_with(clues["pattern"], "*").fill_null(False))
    changed = {
        "contribution": pa.array(sums[chosen]),
        "is_phrase": pc.and_(clues["is_phrase"], is_first[places]),
        "word": words.take(numbers[places]),
    }
    for name in {"pattern", "rule_id"}.intersection(clues.column_names):
        changed[name] = pc.if_else(is_outside, clues[name], None)
    clues = pa.table({name: changed.get(name, clues[name]) for name in clues.column_names})
    others = answer.rows.filter(pc.invert(is_clue))
    rows = pa.concat_tables([clues.cast(others.schema), others])
    return answer._replace(
        encoded=answer.encoded._replace(codes=lists(codes.offsets.to_numpy(), numbers)),
        rows=rows.sort_by([("review_key", "ascending"), ("position", "ascending")]),
        spellings=words,
    )


def ranks(groups: npt.NDArray[np.integer], sizes: npt.NDArray[np.float64]) -> npt.NDArray[np.intp]:
    """Rank the items of each group from 0, the greatest first."""
    order = np.lexsort((-sizes, groups))
    found = np.empty(len(order), np.intp)
    found[order] = np.arange(len(order)) - groups[order].searchsorted(groups[order])
    return found


def widened(words: list[int], starts: list[int], ends: list[int]) -> tuple[list[int], list[int]]:
    """Give each token the offsets of its whole word, from the number of each one's word."""
    firsts = dict(zip(reversed(words), reversed(starts), strict=True))
    lasts = dict(zip(words, ends, strict=True))
    return [firsts[word] for word in words], [lasts[word] for word in words]
