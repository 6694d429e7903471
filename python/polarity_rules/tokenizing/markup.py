"""The HTML that review sites leave in their exports."""

import html
import html.entities
import re

MAY_HOLD_MARKUP = r"&#?\w+;|</?[a-zA-Z]"
"""A loose test, in syntax that Arrow shares, which spares most texts the exact one."""

_BLOCKS = "blockquote|br|div|h[1-6]|hr|li|ol|p|table|td|tr|ul"
_INLINE = "a|b|code|em|font|i|img|input|mark|small|span|strong|sub|sup|u"
# Only known tags, whose attributes have values: "<a bit slow>" is prose.
_MARKUP = re.compile(
    rf"(?:<|&lt;)/?(?:(?P<block>{_BLOCKS})|(?P<inline>{_INLINE}))"
    r"(?:\s+[\w-]+=[^<>]{0,2000}?)?\s*/?(?:>|&gt;)"
    r"|&(?:amp;)*(?P<entity>#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});",
    re.IGNORECASE,
)


def _meaning(match: re.Match[str]) -> str:
    if match["entity"]:
        name = match["entity"]
        return html.unescape(f"&{name};") if name[0] == "#" else _named(name, match[0])
    return "\n" if match["block"] else " "


def _named(name: str, typed: str) -> str:
    # html.unescape would also read the start of "&notes;" as "&not".
    return html.entities.html5.get(f"{name};", typed)


def strip_markup(text: str) -> str:
    """Give the text as a browser would show it."""
    return _MARKUP.sub(_meaning, text)


def typed_offsets(text: str) -> list[int]:
    """Give the offset in `text` of each character of `strip_markup(text)`, and of its end."""
    offsets: list[int] = []
    done = 0
    for match in _MARKUP.finditer(text):
        offsets.extend(range(done, match.start()))
        offsets.extend(range(match.start(), match.start() + len(_meaning(match))))
        done = match.end()
    offsets.extend(range(done, len(text) + 1))
    return offsets
