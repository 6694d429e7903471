"""Hide e-mail addresses and phone, card and account numbers, as the dbt macro `masked` does."""

from collections.abc import Callable
from functools import cache

import pyarrow as pa
import pyarrow.compute as pc
import regex

from polarity_rules.project.layout import sql_files

# Every suspect has one of these, and finding them is far quicker.
_SIGNS = r"[@＠]|[\[(](?i:at)[\])]|\p{Nd}(?:[^\p{L}\p{Nd}]|ー){0,4}\p{Nd}(?:\P{Nd}{0,4}\p{Nd}){4}"


def masked(text: str) -> str:
    """Give a text with an x for each letter and digit of its personal data. Offsets still hold."""
    return str(_pattern("suspect").sub(_hidden, text)) if regex.search(_SIGNS, text) else text


def masked_all(texts: pa.Array) -> pa.Array:
    """Mask many texts, at the cost of a quick search for those that need nothing."""
    is_suspect = pc.match_substring_regex(texts, _SIGNS).fill_null(False)
    changed = [masked(text) for text in texts.filter(is_suspect).to_pylist()]
    return pc.replace_with_mask(texts, is_suspect, pa.array(changed, texts.type))


def _hidden(suspect: regex.Match[str]) -> str:
    is_harmless = _pattern("harmless").match(suspect[0])
    return str(suspect[0] if is_harmless else _pattern("hidden").sub("x", suspect[0]))


@cache
def _pattern(part: str) -> regex.Pattern[str]:
    return regex.compile(_macro()(part))


@cache
def _macro() -> Callable[[str], str]:
    from jinja2 import Template

    module = Template(sql_files("macros")["personal_data"].read_text("utf-8")).module
    macro: Callable[[str], str] = vars(module)["personal_data"]
    return macro
