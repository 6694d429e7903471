"""Findings in words, for a terminal, a chat message or a page."""

import re
from collections.abc import Iterator

from polarity_rules.complaints.selection import Row
from polarity_rules.output import printable

_FEWEST_COPIES, _LEAST_COPIED_SHARE = 3, 0.25
_MARKDOWN = re.compile(r"[\\`*_\[\]~|]")
# Where a chat program would see a mention, a channel or a link.
_LIVE = re.compile(r"(?<=[@#])|(?<=:)(?=//)|(?<=\w\.)(?=[^\W\d])")


def copies_note(row: Row) -> str | None:
    """Say so if many of a row's `reviews` are `copies` of one text."""
    if row["copies"] < max(_FEWEST_COPIES, _LEAST_COPIED_SHARE * row["reviews"]):
        return None
    return f"{row['copies']:,} are one text"


def span(rise: Row) -> str:
    """Give the days of a rise, and what became of it."""
    if rise["status"] == "open":
        return f"since {rise['started_on']}, still open"
    if rise["started_on"] == rise["ended_on"]:
        return f"on {rise['started_on']}, then {rise['status']}"
    return f"{rise['started_on']} to {rise['ended_on']}, then {rise['status']}"


def size(rise: Row) -> str:
    """Give the counts of a rise, with whatever qualifies them."""
    counts = f"{rise['reviews']:,} of {rise['review_count']:,} reviews"
    expected = f"{counts} where {rise['expected_reviews']:,.1f} were expected"
    return "; ".join([expected, *remarks(rise)])


def remarks(rise: Row) -> list[str]:
    """Say where most of a rise's reviews are of one version or text, and what else they say."""
    mostly = rise["mostly"] and f"mostly {rise['mostly']}"
    related = rise["related"] and f"with {rise['related']}"
    return list(filter(None, [mostly, copies_note(rise), related]))


def subject(rise: Row) -> list[str]:
    """Give the product and the kept value within which a rise was found, if there are any."""
    return list(filter(None, [rise["product"], rise["name"] and f"{rise['name']} {rise['value']}"]))


def markdown(rises: list[Row]) -> Iterator[str]:
    """Give the lines of a list of rises, each with its `quote`. Chat programs draw no tables."""
    for rise in rises:
        names = [*map(_literal, subject(rise)), f"**{_literal(rise['theme'])}**"]
        yield f"- {', '.join(names)}: {span(rise)}. {_literal(size(rise))}. `{rise['change_id']}`"
        if rise["quote"]:
            yield f"  > “{_literal(rise['quote'])}”"


def _literal(text: str) -> str:
    """Give Markdown in which a text formats nothing, links nowhere and notifies nobody."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", _LIVE.sub("\u200b", printable(text)))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
