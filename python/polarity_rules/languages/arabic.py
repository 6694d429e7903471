"""Arabic, standard and dialect."""

import re
import unicodedata
from collections.abc import Callable, Container, Sequence
from functools import cache, cached_property

from polarity_rules.languages.base import Language
from polarity_rules.languages.spelling import STRETCH, lower

_MARKS = [*range(0x610, 0x61B), *range(0x64B, 0x660), 0x670, *range(0x6D6, 0x6EE), 0x640]
_FOLDS = {
    **dict.fromkeys(_MARKS),
    **str.maketrans("أإآٱىةیک", "اااايهيك"),
    **str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2),
}
_ARTICLE = re.compile("[وف]?(?:[بك]?ال|لل)(?=...)")


class Arabic(Language):
    """Words lose their optional marks. Terms lose their clitics too."""

    code = "ar"
    name = "Arabic"
    script = "Arabic"
    default_lexicon = "none"
    has_clitics = True

    def normalize(self, token: str) -> str:
        return lower(unicodedata.normalize("NFKC", token).translate(_FOLDS)).replace(" ", "")

    def term(self, word: str, lexicon: Container[str]) -> str:
        if word in self.listed_words or word in lexicon:
            return word
        if word[:1] in "وفب" and (word[1:] in self.listed_words or word[1:] in lexicon):
            return word[1:]
        if article := _ARTICLE.match(word):
            return self.term(word[article.end() :], lexicon)
        return self.term(STRETCH.sub(r"\1", word), lexicon) if STRETCH.search(word) else word

    def stem(self, word: str) -> str:
        return _stemmer()(word) or word

    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        return ["number" if token.isdigit() else "noun" for token in tokens]

    def entities(self, tokens: Sequence[str]) -> list[bool]:
        return [self.normalize(token) in self._triggers for token in tokens]

    @cached_property
    def _triggers(self) -> frozenset[str]:
        return self.phrases("objective_shifter")


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.arlstem import ARLSTem

    stem: Callable[[str], str] = ARLSTem().stem
    return stem
