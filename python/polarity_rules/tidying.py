"""Read an export's stray escapes as their characters, and drop what no reader should see."""

import json
import re
from bisect import bisect_left
from collections.abc import Sequence

from polarity_rules.output import printable

_STRAY = re.compile(
    r"""\\+(?P<quote>["'])"""
    r"|(?P<units>(?:\\u[0-9a-fA-F]{4})+)"
    # A backslash before a word in small letters, as in C:\new, is the writer's own.
    r"|(?P<break>(?:\\[rn])+(?![a-z])|[\r\n]\s+|[\r\v\f\x85])"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
)
# Looking for one character is many times quicker.
_SIGN = re.compile(r"[\\\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def tidied(text: str, offsets: Sequence[int] = ()) -> tuple[str, list[int]]:
    """Give a text as it should be shown, and where some of its offsets then are. Mask it after."""
    if not _SIGN.search(text):
        return text, list(offsets)
    starts: list[int] = []
    shrinkage = [0]

    def meaning(match: re.Match[str]) -> str:
        new = match["quote"] or ("\n" if match["break"] else "")
        if match["units"]:
            new = printable(json.loads(f'"{match[0]}"'))
        starts.append(match.start())
        shrinkage.append(shrinkage[-1] + len(match[0]) - len(new))
        return new

    def moved(offset: int) -> int:
        edits = bisect_left(starts, offset)
        # An offset inside an escape goes no further back than the escape's start.
        earliest = starts[edits - 1] - shrinkage[edits - 1] if edits else 0
        return max(offset - shrinkage[edits], earliest)

    return _STRAY.sub(meaning, text), list(map(moved, offsets))
