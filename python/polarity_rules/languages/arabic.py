"""Arabic, standard and dialect."""

import re
from collections.abc import Callable, Container, Sequence
from functools import cache, cached_property

from polarity_rules.languages import arabic_affixes as affixes
from polarity_rules.languages import arabic_names
from polarity_rules.languages.base import Language
from polarity_rules.languages.spelling import STRETCH, lower, unstretched

_DROPPED = (
    *range(0x0610, 0x061B),  # honorifics
    0x0640,  # tatweel
    *range(0x064B, 0x0660),  # vowel marks
    0x0670,  # dagger alef
    *range(0x06D6, 0x06EE),  # recitation marks
    *range(0x08D3, 0x0900),  # more of both
    *range(0x200B, 0x2010),  # joiners and direction marks
    *range(0xFE00, 0xFE10),  # variation selectors, left over from an emoji
)
_VARIANTS = {
    "ا": "أإآٱٲٳ",
    "ي": "ىیےېۍ",
    "ه": "ةۃۀہھە",
    "ك": "کڪگ",
    "ب": "پ",
    "ج": "چ",
    "ف": "ڤ",
    **{str(digit): chr(0x0660 + digit) + chr(0x06F0 + digit) for digit in range(10)},
}
_FOLDS = {
    **dict.fromkeys(_DROPPED),
    **{ord(variant): plain for plain, variants in _VARIANTS.items() for variant in variants},
}
_NEEDS_FOLDING = re.compile("[^ءؤئ-بت-غف-وي]")
# Quicker than STRETCH, which also checks that it is a letter.
_TRIPLED = re.compile(r"(.)\1\1")
# A doubled letter is written once, except across a prefix: ممتاز, اللذيذ.
_KEEPS_DOUBLE = re.compile("(?:و?(?:ال)?مم|و?الل)$")
_ALEFS = re.compile("اا+")

# Negators that are nouns, and so take a preposition or the article: بعدم, الغير.
_NOUN_NEGATORS = ("عدم", "غير")


class Arabic(Language):
    """Words lose their optional marks and letter variants. Terms lose their clitics too."""

    has_clitics = True

    def normalize(self, token: str) -> str:
        if not _NEEDS_FOLDING.search(token):
            return token
        return lower(token).translate(_FOLDS)

    def term(self, word: str, lexicon: Container[str]) -> str:
        """Give the listed word or lexicon entry under the clitics, or else a light stem."""
        reserved, listed_forms = self._reserved, self._listed_forms
        if word in reserved:
            return reserved[word]
        if word in lexicon:
            return word
        if "اا" in word or (_TRIPLED.search(word) and STRETCH.search(word)):
            return self._unstretched_term(word, lexicon)
        # Each stem is looked at afresh, so that a term is always its own term.
        while word not in listed_forms:
            size = len(word)
            all_cuts, safe_cuts = affixes.cuts(word)
            if lexicon:
                for shortest, head, part, tail in all_cuts:
                    entry = head + word[part] + tail
                    if entry in lexicon and size >= shortest and entry not in reserved:
                        return entry
                entry = affixes.ARTICLE + word
                if entry in lexicon and size >= affixes.SHORTEST_STEM and entry not in reserved:
                    return entry
            for shortest, _, part, tail in safe_cuts:
                if size >= shortest and (stem := word[part] + tail) not in reserved:
                    break
            else:
                return word
            if stem in lexicon:
                return stem
            word = stem
        return listed_forms[word]

    def stem(self, word: str) -> str:
        return _stemmer()(word) or word

    def part_of_speech(self, word: str, term: str) -> str | None:
        from polarity_rules.languages import arabic_tagger

        return arabic_tagger.usual_tag(word, term)

    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        # Imported late: scoring does not need its patterns compiled.
        from polarity_rules.languages import arabic_tagger

        return arabic_tagger.tag(tokens, self.normalize)

    def entities(self, tokens: Sequence[str]) -> list[bool]:
        words = [self.normalize(token) for token in tokens]
        return arabic_names.find(words, self.parts_of_speech(tokens), self._triggers)

    def has_connector(self, word: str, term: str) -> bool:
        return word.startswith("و") and word.count("و") > term.count("و")

    def _unstretched_term(self, word: str, lexicon: Container[str]) -> str:
        # Laughter (هههه) has no shorter spelling, but its lengths should share a count.
        if len(set(word)) == 1:
            return word[:3]
        # No word has two alefs in a row, so two already count as a stretch.
        word = _ALEFS.sub("ا", word)
        for spelling in reversed(unstretched(word)):
            term = self.term(spelling, lexicon)
            if term in lexicon or term in self.listed_words:
                return term
        return self.term(STRETCH.sub(_likeliest_run, word), lexicon)

    @cached_property
    def _triggers(self) -> frozenset[str]:
        return self.phrases("objective_shifter")

    @cached_property
    def _reserved(self) -> dict[str, str]:
        """Negators and contrast words under their clitics.

        These steer the scorer, so no lexicon entry overrides them and no stem may become one:
        غيره (another) is not غير (not).
        """
        words = self.phrases("negator", "contrast") & self.listed_words
        forms = {word: word for word in words}
        for word in _NOUN_NEGATORS:
            forms |= {clitic + word: word for clitic in ("ب", "ل", affixes.ARTICLE)}
        forms |= {clitic + form: word for form, word in forms.items() for clitic in "وف"}
        return forms | {form: form for form in forms if form in self.listed_words}

    @cached_property
    def _listed_forms(self) -> dict[str, str]:
        """The other listed words under their clitics. A lexicon entry spelled the same wins."""
        words = sorted(self.listed_words - self._reserved.keys())
        forms = {
            clitic + word: word
            for clitic in ("وب", "ول", "ب", "ل", "ف", "و")
            for word in words
            if len(word) >= (2 if clitic in ("و", "ف") else affixes.SHORTEST_STEM)
            and affixes.prefix_of(clitic + word).startswith(clitic)
        }
        return forms | {word: word for word in self.listed_words}


def _likeliest_run(run: re.Match[str]) -> str:
    return run[1] * (2 if _KEEPS_DOUBLE.match(run.string[: run.start() + 2]) else 1)


@cache
def _stemmer() -> Callable[[str], str]:
    from nltk.stem.arlstem import ARLSTem

    stem: Callable[[str], str] = ARLSTem().stem
    return stem
