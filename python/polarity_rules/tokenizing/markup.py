"""What a text holds besides its prose: tags, addresses, garbled apostrophes and other voices."""

import re
from functools import cache

from polarity_rules.tokenizing.unspaced import UNSPACED
from polarity_rules.tokenizing.voices import own_spans, own_words

_BLOCKS = "blockquote|br|div|h[1-6]|hr|li|ol|p|table|td|tr|ul"
_INLINE = "a|b|code|em|font|i|img|input|mark|small|span|strong|sub|sup|u"
_BB_BLOCKS = r"\*|br|center|h[1-6]|hr|list|olist|quote|table|td|th|tr"
_BB_INLINE = "b|code|color|email|font|i|img|noparse|s|size|spoiler|strike|u|url"
_DOMAINS = "be|co|com|de|edu|gl|gov|io|ly|me|net|org|uk"
# ’ or ´ in UTF-8, read as Windows-1252 or Latin-1; or read as GBK, which takes the next letter too.
_GARBLED = "â€™|â\x80\x99|Â´|鈥[\u4e00-\u9fff]"
_MAY_HOLD_ADDRESS = rf"://|www\.|\.(?:{_DOMAINS})/|@[\w-]+\."

MAY_HOLD_MARKUP = (
    rf"(?i:&#?\w+;|</?[a-z]|\[/?(?:{_BB_BLOCKS}|{_BB_INLINE})[\]=]"
    rf"|{_GARBLED}|{_MAY_HOLD_ADDRESS})"
)
"""A loose test, in Arrow's syntax, which spares most texts the exact one."""

# Only known tags, whose attributes have values: "<a bit slow>" is prose.
_HTML_TAG = rf"/?(?:{_BLOCKS}|{_INLINE})(?:\s+[\w-]+=[^<>]{{0,2000}}?)?\s*/?(?:>|&gt;)"
# Each branch starts with a fixed character, which lets the search skip over prose.
_TAGS = (
    rf"<{_HTML_TAG}|&lt;{_HTML_TAG}|\[/?(?:{_BB_BLOCKS}|{_BB_INLINE})(?:=[^\[\]\n]{{0,2000}})?\]"
    rf"|&(?:amp;)*(?P<entity>#\d{{1,7}}|#x[0-9a-f]{{1,6}}|[a-z][a-z0-9]{{1,30}});|{_GARBLED}"
)
_BLOCK_TAG = rf"(?:<|&lt;|\[)/?(?:{_BLOCKS}|{_BB_BLOCKS})(?!\w)"
# The punctuation after an address belongs to the sentence.
_PATH = rf"""(?:[^\s<>"\[\]\xa0\u3000-\u303f\uff00-\uff65{UNSPACED}]*[\w/=])?"""
_ADDRESSES = (
    rf"(?:https?|ftp)://{_PATH}"
    rf"|\b(?=[\w+-]{{1,64}}+[.@]\w)(?:(?:www\.\w|(?:[\w-]{{1,63}}\.){{1,4}}(?:{_DOMAINS})/){_PATH}"
    r"|(?:[\w+-]{1,64}\.){0,4}[\w+-]{1,64}@(?:[\w-]{1,63}\.){1,4}[a-z]{2,24}\b)"
)


def _markup(text: str) -> re.Pattern[str]:
    # Looking for addresses takes many times longer, so it is done only where there may be one.
    is_likely = "/" in text or "@" in text or "www." in text.lower()
    if is_likely and _compiled(_MAY_HOLD_ADDRESS).search(text):
        return _compiled(f"{_TAGS}|{_ADDRESSES}")
    return _compiled(_TAGS)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


def _meaning(match: re.Match[str]) -> str:
    if name := match["entity"]:
        import html.entities

        # html.unescape would also read the start of "&notes;" as "&not".
        is_known = name[0] == "#" or f"{name};" in html.entities.html5
        return html.unescape(f"&{name};") if is_known else match[0]
    if match[0][0] == "鈥":
        return match[0].encode("gbk", "replace").decode(errors="replace")[:2]
    if match[0][0] in "âÂ":
        return "'"
    return "\n" if _compiled(_BLOCK_TAG).match(match[0]) else " "


def strip_markup(text: str) -> str:
    """Give the customer's own words as a browser would show them, less any addresses."""
    return rendered(own_words(text))


def rendered(own: str) -> str:
    """Do what `strip_markup` does, to a text that is known to have one voice."""
    return _markup(own).sub(_meaning, own)


def typed_offsets(text: str) -> list[int]:
    """Give the offset in `text` of each character of `strip_markup(text)`, and of its end."""
    spans = own_spans(text) or [(0, 0)]
    own = "\n".join(text[start:end] for start, end in spans)
    places = [place for start, end in spans for place in range(start, end + 1)]
    offsets: list[int] = []
    done = 0
    for match in _markup(own).finditer(own):
        offsets += places[done : match.start() + len(_meaning(match))]
        done = match.end()
    return offsets + places[done:]
