"""Count the first paper's rules with `Counter`. It only counts them, and stores nothing."""

import gc
import sys
from collections import Counter
from operator import itemgetter

from windows import discordant_windows

gc.disable()
windows: dict[bool, list[list[str]]] = {True: [], False: []}
for is_positive, window in discordant_windows(*sys.argv[1:]):
    windows[is_positive].append(window)

weights = []
for same_polarity in windows.values():
    for mask in range(1, 64):
        slots = [slot for slot in range(6) if mask & (32 >> slot)]
        # One mask at a time keeps the loop in C, and the table small.
        counts = Counter(map(itemgetter(*slots, slots[0]), same_polarity))
        weights += [
            (count - 1) * len(slots) for words, count in counts.items() if count > 1 and all(words)
        ]
print(len(weights))
