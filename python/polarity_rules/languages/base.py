"""What a language supplies: spelling rules, word lists and a coarse tagger."""

import csv
from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

LISTS = Path(__file__).with_name("lists")


class Influencer(NamedTuple):
    """A listed word or phrase, normalized, and the part that it plays."""

    phrase: str
    role: str


class Language(ABC):
    """One language. Its word lists are in `lists/<code>.csv`."""

    code: ClassVar[str]
    name: ClassVar[str]
    script: ClassVar[str]
    """The Unicode script that its letters are in; empty if it is never detected."""
    default_lexicon: ClassVar[str]
    has_clitics: ClassVar[bool] = False
    """Whether a word is one of the first paper's clues through its term, not just as written."""

    @abstractmethod
    def normalize(self, token: str) -> str:
        """Give the word that a typed token is stored as; empty if nothing of it is left."""

    @abstractmethod
    def term(self, word: str, lexicon: Container[str]) -> str:
        """Give the spelling under which a normalized word is counted and looked up."""

    @abstractmethod
    def stem(self, word: str) -> str:
        """Give the stem of a normalized word, which stands in for a semantic id."""

    @abstractmethod
    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        """Give one coarse tag for each of a sentence's typed tokens."""

    @abstractmethod
    def entities(self, tokens: Sequence[str]) -> list[bool]:
        """Say which of a sentence's typed tokens are part of a name."""

    def has_connector(self, word: str, term: str) -> bool:
        """Say whether an "and" is written onto the front of a normalized word."""
        return False

    @cached_property
    def influencers(self) -> list[Influencer]:
        """The language's word lists."""
        with (LISTS / f"{self.code}.csv").open(encoding="utf-8", newline="") as file:
            listed = {
                Influencer(" ".join(map(self.normalize, row["phrase"].split())), row["role"])
                for row in csv.DictReader(file)
            }
        return sorted(listed)

    @cached_property
    def listed_words(self) -> frozenset[str]:
        """Every word of every listed phrase. Each is its own term, whatever the lexicon."""
        return frozenset(word for phrase, _ in self.influencers for word in phrase.split())

    def phrases(self, *roles: str) -> frozenset[str]:
        """Give the listed phrases that play any of these roles."""
        return frozenset(phrase for phrase, role in self.influencers if role in roles)
