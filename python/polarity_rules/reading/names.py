"""Says which part of a review a column's name promises, by the lists in columns.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from polarity_rules.reading.header import LONGEST_NAME

_KINDS: dict[str, dict[str, str]] = tomllib.loads(
    Path(__file__).with_name("columns.toml").read_text("utf-8")
)
_WRAPPERS = re.compile(
    r"^((attributes|fields|node|data|_source|dates|userComment)\.)+|\.(label|value|seconds|\$date)$"
)
_ASKS = re.compile(r"[?？؟]|\([01] ?(-|–|to) ?(5|10)\)")
_REMARK = re.compile(
    r"[(\[][^)\]]*|(out[ _]?of|/)[ _]?\d+\s*$|\d+\s*(-|to|\.\.)\s*\d+\s*$", re.IGNORECASE
)


@lru_cache(maxsize=16_384)
def kind_of(part: str, name: str) -> str | None:
    """Give the kind of name that this is for a part; None if it is not one of the part's."""
    if part == "product":  # Many reviews may share what stands above them in nested JSON.
        name = re.sub(r"(?i)^(parent|file)\.|^.*\b(location|place|meta\w*)\.(?=.+name$)", "", name)
    core = _core(name) + "?" * bool(_ASKS.search(name))
    for kind, words, pattern in _matchers(part):
        if core.rstrip("?") in words or (
            core and any(map(pattern.fullmatch, {core, core.rstrip("?")}))
        ):
            return kind
    return None


def named(part: str, *headers: Sequence[str]) -> dict[str, list[int]]:
    """Give the positions of the names that promise a part, by kind, the surest kind first."""
    found: dict[str, set[int]] = {kind: set() for kind in _KINDS[part]}
    for names in headers:
        for place, name in enumerate(names):
            if kind := kind_of(part, name[:LONGEST_NAME]):
                found[kind].add(place)
    return {kind: sorted(places) for kind, places in found.items() if places}


def unnested(names: Sequence[str]) -> Sequence[str]:
    """Drop the prefix of a nested record with a text and a rating, if no other text is as plain."""
    parents = {name.rpartition(".")[0] + "." for name in names if "." in name}
    if parents and "plain" not in named("text", names):
        for parent in sorted(parents, key=lambda parent: (len(parent), parent)):
            inner = [name.removeprefix(parent) for name in names if name.startswith(parent)]
            if named("text", inner).keys() & {"plain", "other"} and named("rating", inner):
                return [name.removeprefix(parent) for name in names]
    return names


@lru_cache(maxsize=4096)
def _core(name: str) -> str:
    return re.sub(r"[\W_]+", "", _folded(_REMARK.sub("", _WRAPPERS.sub("", name))))


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKD", text).casefold().replace("ı", "i")
    if text.isascii():
        return text
    return "".join(letter for letter in text if unicodedata.category(letter)[0] != "M")


@cache
def _matchers(part: str) -> list[tuple[str, set[str], re.Pattern[str]]]:
    matchers = []
    for kind, listing in _KINDS[part].items():
        entries = _folded(listing).split()
        pattern = re.compile("|".join(entry for entry in entries if not entry.isalnum()))
        matchers.append((kind, set(entries), pattern))
    return matchers
