"""What a text holds besides its prose: HTML, BBCode, addresses and garbled apostrophes."""

import re
from functools import cache

from polarity_rules.tokenizing.unspaced import UNSPACED

_BLOCKS = "blockquote|br|div|h[1-6]|hr|li|ol|p|table|td|tr|ul"
_INLINE = "a|b|code|em|font|i|img|input|mark|small|span|strong|sub|sup|u"
_BB_BLOCKS = r"\*|br|center|h[1-6]|hr|list|olist|quote|table|td|th|tr"
_BB_INLINE = "b|code|color|email|font|i|img|noparse|s|size|spoiler|strike|u|url"
_DOMAINS = "be|co|com|de|edu|gl|gov|io|ly|me|net|org|uk"
# ’ in UTF-8, read as Windows-1252 or Latin-1.
GARBLED_APOSTROPHE = "â€™|â\x80\x99"

MAY_HOLD_MARKUP = (
    rf"(?i)&#?\w+;|</?[a-z]|\[/?(?:{_BB_BLOCKS}|{_BB_INLINE})[\]=]"
    rf"|://|www\.|\.(?:{_DOMAINS})/|@[\w-]+\.|{GARBLED_APOSTROPHE}"
)
"""A loose test, in Arrow's syntax, which spares most texts the exact one."""
_SIGN = re.compile(r"[&<\[/@â]|[wW]\.")


@cache
def _markup() -> re.Pattern[str]:
    # The punctuation after an address belongs to the sentence.
    path = rf"""(?:[^\s<>"\[\]\u3000-\u303f\uff00-\uff65{UNSPACED}]*[\w/=])?"""
    return re.compile(
        # Only known tags, whose attributes have values: "<a bit slow>" is prose.
        rf"(?:<|&lt;)/?(?:(?P<block>{_BLOCKS})|{_INLINE})"
        r"(?:\s+[\w-]+=[^<>]{0,2000}?)?\s*/?(?:>|&gt;)"
        rf"|\[/?(?:(?P<bb_block>{_BB_BLOCKS})|{_BB_INLINE})(?:=[^\[\]\n]{{0,2000}})?\]"
        r"|&(?:amp;)*(?P<entity>#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});"
        rf"|(?P<apostrophe>{GARBLED_APOSTROPHE})"
        rf"|(?:https?|ftp)://{path}"
        rf"|\b(?:www\.\w|[\w-]{{1,63}}\.(?:[\w-]{{1,63}}\.){{0,3}}(?:{_DOMAINS})/){path}"
        r"|\b[\w.+-]{1,64}@(?:[\w-]{1,63}\.){1,4}[a-z]{2,24}\b",
        re.IGNORECASE | re.ASCII,
    )


def _meaning(match: re.Match[str]) -> str:
    if name := match["entity"]:
        import html.entities

        # html.unescape would also read the start of "&notes;" as "&not".
        is_known = name[0] == "#" or f"{name};" in html.entities.html5
        return html.unescape(f"&{name};") if is_known else match[0]
    if match["apostrophe"]:
        return "'"
    return "\n" if match["block"] or match["bb_block"] else " "


def strip_markup(text: str) -> str:
    """Give the text as a browser would show it, less its web and e-mail addresses."""
    return _markup().sub(_meaning, text) if _SIGN.search(text) else text


def typed_offsets(text: str) -> list[int]:
    """Give the offset in `text` of each character of `strip_markup(text)`, and of its end."""
    offsets: list[int] = []
    done = 0
    for match in _markup().finditer(text):
        offsets.extend(range(done, match.start()))
        offsets.extend(range(match.start(), match.start() + len(_meaning(match))))
        done = match.end()
    offsets.extend(range(done, len(text) + 1))
    return offsets
