"""A lexicon, and the rule that gives each word one value."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Normalize = Callable[[str], str | None]

CLEAR = 0.5
"""The value of a word that is simply positive."""


class Entry(NamedTuple):
    """A word's prior polarity, from -1 to 1 and never 0, and the lexicon's id for its sense."""

    value: float
    sense: str | None = None


Listing = tuple[str, Entry]
"""An entry under its spelling in the file."""


@dataclass(frozen=True)
class Lexicon:
    """The entries by stored word, with counts of what could not be taken as listed."""

    name: str
    entries: dict[str, Entry]
    unused: int
    """Entries that are not one whole token."""
    conflicts: int
    """Words that are listed as both positive and negative."""


def scaled(numbers: Sequence[tuple[str, float]]) -> list[Listing]:
    """Bring signed numbers of any range into -1..1."""
    sizes = {abs(number) for _, number in numbers if number}
    # One size throughout, such as 1 and -1, only says "positive" and "negative".
    divisor = max(sizes) / CLEAR if len(sizes) == 1 else max([1.0, *sizes])
    return [(word, Entry(number / divisor)) for word, number in numbers]


def settle(name: str, listings: Iterable[Listing], normalize: Normalize) -> Lexicon:
    """Give each word the mean of its listings of the commoner sign; a tie leaves the word out."""
    by_word: defaultdict[str, list[Entry]] = defaultdict(list)
    unused = set()
    for spelling, entry in listings:
        if entry.value == 0:
            continue
        if word := normalize(spelling):
            by_word[word].append(entry)
        else:
            unused.add(spelling)

    entries, conflicts = {}, 0
    for word, listed in by_word.items():
        if len(listed) == 1:
            entries[word] = listed[0]
            continue
        positive = [entry for entry in listed if entry.value > 0]
        negative = [entry for entry in listed if entry.value < 0]
        conflicts += bool(positive and negative)
        if len(positive) != len(negative):
            most = max(positive, negative, key=len)
            entries[word] = Entry(sum(entry.value for entry in most) / len(most), most[0].sense)
    return Lexicon(name, entries, len(unused), conflicts)
