"""What a language supplies: spelling rules, word lists and a coarse tagger."""

import csv
import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from polarity_rules.languages.spelling import STRETCH, lower

LISTS = Path(__file__).with_name("lists")
OTHER = "other"
"""The code of a language that is not named."""

JOINER = "\u2060"
"""Starts a token that goes on with the word before it, as most Korean ones do. It is invisible."""

_IN_ARABIC_SCRIPT = ("ar", "fa", "ks", "ps", "sd", "ug", "ur")
_ARABIC_LETTER = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
_DOTLESS_I = ("az", "tr")
# French, Italian and Catalan: n'est, qu'il, dell'albergo.
_ELIDED = re.compile(
    "(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu|(?:a|da|de|ne|su|que)ll|quest|un|anch|senz|mezz)"
    "['’´`＇ʼ](?=[aeiouyhà-æè-ïò-öù-üœ])",
    re.IGNORECASE,
)


class Influencer(NamedTuple):
    """A listed word or phrase, normalized, and the part that it plays."""

    phrase: str
    role: str


class Language:
    """A language with no lexicon, lists or grammar. A subclass's lists are `lists/<code>.csv`.

    A database has one language, but its texts may have any. So Arabic words are read as Arabic,
    unless the language is another of that script.
    """

    default_lexicon: ClassVar[str] = "none"
    has_clitics: ClassVar[bool] = False
    """Whether a word is one of the first paper's clues through its term, not just as written."""
    has_dictionary: ClassVar[bool] = False
    split_letters: ClassVar[str] = ""
    """Letters whose words `split` parts into syllables, as the inside of a character class."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.script = "Arabic" if code in _IN_ARABIC_SCRIPT else ""
        """The script, where it needs care in print."""

    @cached_property
    def name(self) -> str:
        """The language's name in English."""
        code, _, variant = self.code.partition("-")
        return language_names().get(code, code) + (" in whole words" if variant else "")

    def split(self, typed: str) -> list[str]:
        """Give the tokens of a run of letters and apostrophes: n'est is two, but not in English."""
        if self.code == "en" or (typed.isalpha() and "ʼ" not in typed):
            return [typed]
        parts, done = [], 0
        while elided := _ELIDED.match(typed, done):
            parts.append(elided[0])
            done = elided.end()
        return [*parts, typed[done:]]

    def normalize(self, token: str) -> str:
        """Give the word that a typed token or emoji is stored as."""
        if self.code in _DOTLESS_I:
            token = token.replace("I\u0307", "i").replace("I", "ı")
        if arabic := self._as_arabic(token):
            return arabic.normalize(token)
        return lower(token)

    def term(self, word: str, lexicon: Container[str]) -> str:
        """Give the spelling under which a normalized word is counted and looked up."""
        if arabic := self._as_arabic(word):
            return arabic.term(word, lexicon)
        if word in lexicon:
            return word
        if self.code == "fr" and word.endswith("'"):
            return f"{word[:-1]}e"
        if not STRETCH.search(word):
            return word
        # Laughter (kkkk, 哈哈哈哈) has no shorter spelling, but its lengths should share a count.
        return word[:3] if len(set(word)) == 1 else STRETCH.sub(_likeliest_run, word)

    def stem(self, word: str) -> str:
        """Give the stem of a normalized word, which stands in for a semantic id."""
        return self.snowball(word)

    @cached_property
    def snowball(self) -> Callable[[str], str]:
        """Gives the stem that a word shares with its inflections, where Snowball knows one."""
        import Stemmer

        try:
            stemmer = Stemmer.Stemmer("no" if self.code in ("nb", "nn") else self.code, 0)
        except KeyError:
            return str
        return lambda word: stemmer.stemWord(word) or word

    def has_word(self, word: str) -> bool:
        """Say whether the language's dictionary, if it has one, lists a word in lower case."""
        return False

    def part_of_speech(self, word: str, term: str) -> str | None:
        """Give a word's usual part of speech, if the language has a tagger."""
        return None

    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        """Give one coarse tag for each of a sentence's typed tokens."""
        return ["number" if token.isdigit() else "other" for token in tokens]

    def entities(self, tokens: Sequence[str]) -> list[bool]:
        """Say which of a sentence's typed tokens are part of a name."""
        return [False] * len(tokens)

    def has_connector(self, word: str, term: str) -> bool:
        """Say whether an "and" is written onto the front of a normalized word."""
        return False

    @cached_property
    def influencers(self) -> list[Influencer]:
        """The language's word lists."""
        if not (path := LISTS / f"{self.code}.csv").exists():
            return []
        with path.open(encoding="utf-8", newline="") as file:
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

    def _as_arabic(self, token: str) -> "Language | None":
        if token.isascii() or self.script or not _ARABIC_LETTER.match(token):
            return None
        from polarity_rules.languages import get_language

        return get_language("ar")


def _likeliest_run(run: re.Match[str]) -> str:
    # German joins words without dropping a letter: Schifffahrt.
    is_joint = len(run[0]) == 3 and run[1] in "flmnprst" and 0 < run.start() < len(run.string) - 5
    return run[0] if is_joint else run[1]


def language_names() -> Mapping[str, str]:
    """Give the English name of each language, by its ISO 639 code."""
    from babel import Locale

    return Locale("en").languages
