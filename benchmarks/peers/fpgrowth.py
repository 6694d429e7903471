"""Mine the first paper's rules with pyfim, and write them as words. Usage: REVIEWS LEXICON OUT"""

import gc
import sys
from itertools import chain
from operator import itemgetter

import fim
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from windows import discordant_windows

gc.disable()
reviews, lexicon, out = sys.argv[1:]
transactions: dict[bool, list[list[int]]] = {True: [], False: []}
codes: dict[str, int] = {}
for is_positive, window in discordant_windows(reviews, lexicon):
    transactions[is_positive].append(
        [6 * codes.setdefault(word, len(codes)) + slot for slot, word in enumerate(window) if word]
    )
words = pa.array([*codes, None], pa.string())


def rules(polarity: str, windows: list[list[int]]) -> pa.Table:
    """Give the patterns that repeat. An item is a word's code times 6, plus its slot."""
    found = fim.fpgrowth(windows, target="s", supp=-2, zmin=1, report="a")
    patterns = list(map(itemgetter(0), found))
    frequencies = np.fromiter(map(itemgetter(1), found), np.int32)
    lengths = np.fromiter(map(len, patterns), np.int32)
    items = np.fromiter(chain.from_iterable(patterns), np.int32)
    slots = np.full((6, len(found)), len(codes), np.int32)
    slots[items % 6, np.repeat(np.arange(len(found)), lengths)] = items // 6
    return pa.table(
        {
            "review_polarity": pa.repeat(polarity, len(found)),
            **{f"n{slot + 1}": words.take(slots[slot]) for slot in range(6)},
            "frequency": frequencies,
            "weight": (frequencies - 1) * lengths,
        }
    )


tables = [rules("positive", transactions[True]), rules("negative", transactions[False])]
pq.write_table(pa.concat_tables(tables), out)
