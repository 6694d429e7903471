"""Count the first paper's rules with pyfim. It only counts them, and stores nothing."""

import gc
import sys

import fim
from windows import discordant_windows

gc.disable()
transactions: dict[bool, list[list[int]]] = {True: [], False: []}
codes: dict[str, int] = {}
for is_positive, window in discordant_windows(*sys.argv[1:]):
    transactions[is_positive].append(
        [6 * codes.setdefault(word, len(codes)) + slot for slot, word in enumerate(window) if word]
    )
weights = [
    (frequency - 1) * len(items)
    for windows in transactions.values()
    for items, frequency in fim.fpgrowth(windows, target="s", supp=-2, zmin=1, report="a")
]
print(len(weights))
