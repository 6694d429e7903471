"""Each text's verdict, explained in one line: `great -0.41 [used to be *]; slow -0.20`."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.scoring.engine import Answer, Engine, Query, query_file

_COLUMNS = ("score", "label", "probability", "is_mixed")
_EXPLAINED = query_file("strongest_clues.sql", "clues", "review_scores")
_BARE = Query(f"select review_key, {', '.join(_COLUMNS)} from review_scores", ("review_scores",))
_SHOWN = 6
# The fields of a packed clue, from the lowest: rule, sign, whether a word, position and strength.
_RULE_BITS, _PLACE_SHIFT, _STRENGTH_SHIFT = 14, 16, 33
_LAST_PLACE = 2 ** (_STRENGTH_SHIFT - _PLACE_SHIFT) - 1


class Verdicts:
    """Gives tables with one row for each text, in order."""

    def __init__(self, engine: Engine, *, explained: bool = True) -> None:
        self._engine = engine
        self._query = _EXPLAINED if explained else _BARE
        self._patterns = engine.table("coded_rules").sort_by("rule_key")["pattern"].to_pylist()
        self._spellings = pa.array([], pa.string())

    def of_batches(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with the verdicts on its `text` column."""
        for answer in self._engine.run(self._query, batches):
            yield answer.batch, self._table(answer)

    def of_batch(self, batch: pa.RecordBatch) -> pa.Table:
        """Give the verdicts on a few texts."""
        return self._table(self._engine.run_one(self._query, batch))

    def _table(self, answer: Answer) -> pa.Table:
        rows = answer.rows.sort_by("review_key").combine_chunks()
        verdicts = rows.select(_COLUMNS)
        if self._query is _BARE:
            return verdicts
        return verdicts.add_column(2, "explanation", self._lines(rows, answer.encoded.codes))

    def _lines(self, rows: pa.Table, codes: pa.ListArray) -> pa.Array:
        texts, packed = _strongest(rows["clues"].chunk(0))
        places = codes.offsets.to_numpy()[texts] + _LAST_PLACE - 1
        places = places - (packed >> _PLACE_SHIFT & _LAST_PLACE)
        signs = 1 - 2 * (packed >> _RULE_BITS & 1)
        added = signs * (packed >> _STRENGTH_SHIFT) / 10_000
        is_phrase = (packed >> _RULE_BITS + 1 & 1) == 0

        known = self._engine.encoder.spellings[len(self._spellings) :]
        if known:
            self._spellings = pa.concat_arrays([self._spellings, pa.array(known, pa.string())])
        tokens = codes.values.to_numpy()
        words = self._spellings.take(tokens[places])
        firsts = self._spellings.take(pa.array(tokens[places - 1], mask=~is_phrase))
        rules = self._typed_rules(packed & 2**_RULE_BITS - 1, places, tokens)
        pieces = pc.binary_join_element_wise(
            firsts, words, _signed(added), rules, " ", null_handling="skip"
        )

        shown = np.bincount(texts, minlength=len(rows))
        starts = np.append(0, shown.cumsum()).astype(np.int32)
        lines = pc.binary_join(pa.ListArray.from_arrays(starts, pieces), "; ")
        # The clues that are not shown are summed, so that the line adds up.
        hidden = rows["clue_count"].to_numpy() - shown
        rest = rows["score"].to_numpy() - np.bincount(texts, added, len(rows))
        others = pa.array(hidden, mask=hidden == 0).cast(pa.string())
        rests = _signed(rest)
        more = pc.binary_join_element_wise("; ", others, " more ", rests, "").fill_null("")
        none = pc.binary_join_element_wise(
            "no sentiment word", pc.if_else(rest != 0, rests, None), " ", null_handling="skip"
        )
        return pc.binary_join_element_wise(lines, pc.if_else(shown == 0, none, more), "")

    def _typed_rules(self, keys: Any, places: Any, tokens: Any) -> pa.Array:
        """Give each clue's rule, if it has one, with the text's own words in its slots."""
        fired = np.flatnonzero(keys)
        fired = fired[keys[fired].astype(np.int16).argsort(kind="stable")]
        typed, order = [pa.nulls(1, pa.string())], np.zeros(len(keys), np.int64)
        order[fired] = np.arange(len(fired)) + 1
        rules, firsts = np.unique(keys[fired], return_index=True)
        for key, clues in zip(rules, np.split(places[fired], firsts)[1:], strict=True):
            slots = [
                slot if distance is None else self._spellings.take(tokens[clues + distance])
                for slot, distance in pattern_slots(self._patterns[key])
            ]
            typed.append(pc.binary_join_element_wise(*slots, " "))
        return pc.binary_join_element_wise("[", pa.concat_arrays(typed), "]", "").take(order)


@cache
def pattern_slots(pattern: str) -> list[tuple[str, int | None]]:
    """Give a pattern's slots, each with its distance from the clue if it holds a word."""
    slots = pattern.split()
    distances = enumerate(slots, -slots.index("*"))
    return [(slot, None if slot in ("*", "_") else distance) for distance, slot in distances]


def _strongest(clues: pa.ListArray) -> tuple[Any, Any]:
    """Give the texts and the packed clues that are shown, in the order in which they were typed."""
    offsets = clues.offsets.to_numpy()
    texts = np.repeat(np.arange(len(clues)), np.diff(offsets))
    grid = np.zeros((len(clues), 2 * _SHOWN), np.int64)
    grid[texts, np.arange(len(texts)) - offsets[texts]] = clues.values.to_numpy()
    grid.sort()
    grid = grid[:, _SHOWN:]
    grid = np.take_along_axis(grid, np.argsort(~grid & 2**_STRENGTH_SHIFT - 1), 1)
    is_clue = grid >= 2**_STRENGTH_SHIFT
    return np.nonzero(is_clue)[0], grid[is_clue]


def _signed(numbers: Any) -> pa.Array:
    cents = pa.array(np.rint(numbers * 100).astype(np.int64)).dictionary_encode()
    texts = [f"{each / 100:+.2f}" for each in cents.dictionary.to_pylist()]
    return pa.array(texts, pa.string()).take(cents.indices)
