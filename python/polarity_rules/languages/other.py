"""Any language that separates its words: no lexicon, lists or grammar, so all is learned."""

from collections.abc import Container, Sequence

from polarity_rules.languages.base import Language
from polarity_rules.languages.spelling import lower


class Other(Language):
    """Words are lower-cased and otherwise left as typed."""

    code = "other"
    name = "any language that separates its words"
    script = ""
    default_lexicon = "none"

    def normalize(self, token: str) -> str:
        return lower(token)

    def term(self, word: str, lexicon: Container[str]) -> str:
        return word

    def stem(self, word: str) -> str:
        return word

    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        return ["number" if token.isdigit() else "other" for token in tokens]

    def entities(self, tokens: Sequence[str]) -> list[bool]:
        return [False] * len(tokens)
