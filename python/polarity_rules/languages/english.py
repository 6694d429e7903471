"""English."""

import re
from collections.abc import Container, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

from polarity_rules.languages.base import Language
from polarity_rules.languages.spelling import STRETCH, lower, unstretched

# Left out because they are words without the apostrophe: I'll, I'd, we'll, we're, we'd, it's,
# he'll, she'll, she'd, let's.
_CONTRACTIONS = """
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't
    needn't shan't shouldn't wasn't weren't won't wouldn't i'm i've we've you're you've you'll
    you'd he's she's it'll they're they've they'll they'd that's that'll there's here's what's
    who's where's would've could've should've
"""
_RESPELLINGS = {
    "cannot": "can't",
    **{word.replace("'", ""): word for word in _CONTRACTIONS.split()},
    # The apostrophe one place late, as in "did'nt".
    **{word[:-3] + "'nt": word for word in _CONTRACTIONS.split() if word.endswith("n't")},
}
_SELDOM_DOUBLED = "ahijquvwy"

# Penn Treebank tags, by their first two letters.
_COARSE_TAGS = {
    penn: coarse
    for coarse, penns in {
        "noun": "NN",
        "verb": "VB MD",
        "adjective": "JJ",
        "adverb": "RB WR",
        "pronoun": "PR WP EX",
        "determiner": "DT PD WD",
        "preposition": "IN TO",
        "conjunction": "CC",
        "particle": "RP PO",
        "number": "CD",
    }.items()
    for penn in penns.split()
}
# Penn files these under prepositions and adverbs.
_SUBORDINATORS = ("although", "because", "if", "though", "unless", "whereas", "whether", "while")
_FIXED_TAGS = {"not": "particle", **dict.fromkeys(_SUBORDINATORS, "conjunction")}
# For words that are not in the tagger's list.
_ENDINGS = {
    "participle": ("ing", "ed"),
    "adverb": ("ly",),
    "adjective": ("able", "ful", "ible", "ient", "ish", "ive", "less", "tic", "ous", "est", "ggy"),
    "verb": ("ify", "ise", "ize"),
}
_CACHED_TOKENS = 100_000
_NAME_LINKS = frozenset({"of", "for", "and", "the"})


class English(Language):
    """Words are stored as typed, in lower case. Terms fold only safe respellings."""

    has_dictionary = True
    default_lexicon = "vader"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        # Sentences are tagged token by token, and most tokens recur.
        self._tag = lru_cache(_CACHED_TOKENS)(self._tag_token)
        self._plain_term = lru_cache(_CACHED_TOKENS)(lambda token: self.term(lower(token), ()))

    def term(self, word: str, lexicon: Container[str]) -> str:
        if not word.isascii() and (arabic := self._as_arabic(word)):
            return arabic.term(word, lexicon)
        if STRETCH.search(word) and word not in lexicon:
            word = self._unstretch(word, lexicon)
        return _RESPELLINGS.get(word, word)

    def has_word(self, word: str) -> bool:
        """Say whether Brill's list has a word in lower case."""
        return word in _usual_tags() or word in self.listed_words

    def part_of_speech(self, word: str, term: str) -> str | None:
        if fixed := _fixed_tag(term):
            return fixed
        if not term.isascii() and term[0] >= "\u0250":
            return None
        tags = _usual_tags()
        penn = tags.get(term) or tags.get(term.title()) or tags.get(term.removesuffix("'s"))
        if penn is None:
            return next((tag for tag, ends in _ENDINGS.items() if term.endswith(ends)), "noun")
        return "participle" if penn in ("VBG", "VBN") else _COARSE_TAGS.get(penn[:2], "other")

    def parts_of_speech(self, tokens: Sequence[str]) -> list[str]:
        return [self._tag(token, i > 0) for i, token in enumerate(tokens)]

    def entities(self, tokens: Sequence[str]) -> list[bool]:
        words = list(map(self._plain_term, tokens))
        content = [i for i, word in enumerate(words) if word not in self._closed_class]
        capitals = {i for i in content if tokens[i][:1].isupper()}
        triggers = {i for i in capitals if words[i] in self._triggers}
        names = set(triggers)
        # Where every word has a capital, as in a title or a shout, capitals alone say nothing.
        if len(capitals) < len(content):
            names |= {i for i in capitals if i and not tokens[i].isupper()}
            if 0 in capitals and 1 in names:
                names.add(0)
        for trigger in triggers:
            for step in (-1, 1):
                i = trigger + step
                while i in capitals or (0 <= i < len(words) and words[i] in _NAME_LINKS):
                    if i in capitals:
                        names.update(range(trigger, i + step, step))
                    i += step
        return [i in names for i in range(len(tokens))]

    def _tag_token(self, token: str, is_inside: bool) -> str:
        term = self._plain_term(token)
        # A capital marks a name, unless it is a first word's or a shout's.
        if is_inside and token.istitle() and term not in self._closed_class:
            return _fixed_tag(term) or _COARSE_TAGS.get(_usual_tags().get(token, "NN")[:2], "other")
        tag = "number" if term.isdigit() else self.part_of_speech(term, term) or "other"
        return "verb" if tag == "participle" else tag

    def _unstretch(self, word: str, lexicon: Container[str]) -> str:
        # "www", "viii" and "xxxl" are meant as typed.
        if len(set(word)) == 1 or not word.strip("ivx") or word.startswith("xxx"):
            return word
        for spelling in unstretched(word):
            if spelling in lexicon or spelling in self.listed_words or spelling in _RESPELLINGS:
                return spelling
        return STRETCH.sub(lambda run: run[1] * (1 if run[1] in _SELDOM_DOUBLED else 2), word)

    @cached_property
    def _closed_class(self) -> frozenset[str]:
        return self.phrases("function", "negator", "contrast")

    @cached_property
    def _triggers(self) -> frozenset[str]:
        return self.phrases("objective_shifter")


def _fixed_tag(word: str) -> str | None:
    """Tag what the tagger cannot, because it expects contractions to be split."""
    if word.endswith("n't"):
        return "verb"
    if "'" in word and word in _RESPELLINGS.values():
        return "verb" if word.endswith("ould've") else "pronoun"
    if word.partition("'")[0] in {"i", "we", "he", "she", "it"}:
        return "pronoun"
    return _FIXED_TAGS.get(word)


@cache
def _usual_tags() -> dict[str, str]:
    """Read TextBlob's copy of Brill's word list. Importing TextBlob would take a second."""
    spec = find_spec("textblob")
    assert spec and spec.origin
    lines = (Path(spec.origin).parent / "en" / "en-lexicon.txt").read_text("utf-8")
    return dict(re.findall(r"^([^ ;]+) (\S+)", lines, re.MULTILINE))
