"""Find the names of other products in a text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import regex

_WORD = regex.compile(r"[\p{L}\p{N}\p{M}]+")


class ProductNames:
    """Finds whole names, whatever their case and whatever stands between their words."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[list[str]]] = defaultdict(list)
        for name in names:
            # A product that goes by a number is not meant by "room 12".
            if any(map(str.isalpha, name)):
                words = _words(name)
                self._by_first_word[words[0]].append(words)

    def has_rival(self, text: str, product: str | None) -> bool:
        """Tell whether a text names another product."""
        return bool(self._by_first_word) and any(self._rivals(text, product))

    def without_rivals(self, text: str, product: str) -> str:
        """Give a text with a placeholder for each other product that it names."""
        while span := next(self._rivals(text, product), None):
            text = f"{text[: span[0]]}[…]{text[span[1] :]}"
        return text

    def _rivals(self, text: str, product: str | None) -> Iterator[tuple[int, int]]:
        words = _words(text)
        if self._by_first_word.keys().isdisjoint(words):
            return
        for place, word in enumerate(words):
            for name in self._by_first_word.get(word, ()):
                # "Kettle" is no rival in what is said of "Steel Kettle".
                if words[place : place + len(name)] == name and not set(name) <= set(
                    _words(product or "")
                ):
                    found = list(_WORD.finditer(text))
                    yield found[place].start(), found[place + len(name) - 1].end()


def _words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]
