"""Find the terms that the reviews use as people's names.

A capital alone would also take "Gmail" and every German noun, and a list alone "bill" and "will".
So a name is a word that people capitalize, and that is listed or stands where a name does.
"""

from collections.abc import Container, Iterable

import numpy as np
import numpy.typing as npt

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.languages import Language
from polarity_rules.languages.names import is_given_name, listed, unaccented
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.scanner import Break

_SAMPLE_TOKENS = 500_000
_SAMPLE = f"""
    select text from reviews
    where review_key in (
        select review_key from review_tokens
        where text_key % 99991
            < 99991 * (select {_SAMPLE_TOKENS} / sum(len(breaks)) from review_tokens)
    )
"""
# A name has a capital in this share of its uses. If unlisted, it has cues in this, and two.
_CAPITAL_SHARE, _CUE_SHARE, _LEAST_CUES = 0.75, 0.25, 2
_TRAIT_REACH = 3

Flags = npt.NDArray[np.bool_]


def find_names(connection: Connection, language: Language) -> None:
    """Fill `person_names`, from a sample of the stored reviews and all their vocabulary."""
    names, ordinary = _judged(connection, language)
    vocabulary = connection.sql("select word, term from vocabulary").to_arrow_table().to_pydict()
    terms = {
        term
        for word, term in zip(*vocabulary.values(), strict=True)
        if (bare := word.removesuffix("'s")) in names
        or (is_given_name(bare) and bare not in ordinary and not _is_word(bare, language))
    }
    replace_rows(connection, "person_names", term=sorted(terms))


def _is_word(word: str, language: Language) -> bool:
    # The dictionary also lists "john" and "maria".
    return language.has_word(word) and (word in listed("words") or not is_given_name(word))


def _judged(connection: Connection, language: Language) -> tuple[set[str], set[str]]:
    """Give the words that the sample shows to be names, and those that it shows to be none."""
    encoder = Encoder(language)
    encoded = encoder.encode(connection.sql(_SAMPLE).to_arrow_table()["text"].combine_chunks())
    codes, breaks = encoded.codes.values.to_numpy(), encoded.breaks.values.to_numpy()
    numbers: dict[str, int] = {}
    normalized = (language.normalize(typed) if typed else "" for typed in encoder.spellings)
    word_of = np.array([numbers.setdefault(word, len(numbers)) for word in normalized])[codes]
    words = list(numbers)
    plain = list(map(unaccented, words))

    def uses(is_counted: Flags) -> npt.NDArray[np.intp]:
        return np.bincount(word_of[is_counted], minlength=len(words))

    def among(wanted: Container[str]) -> Flags:
        return _flags(word in wanted for word in plain)

    # A word in capitals says nothing either way.
    is_capital = _flags(typed[:1].isupper() and typed[1:].islower() for typed in encoder.spellings)
    is_capital, is_lower = is_capital[codes], _flags(map(str.islower, encoder.spellings))[codes]
    is_inside = breaks != Break.SENTENCE
    is_given = among(listed("given"))
    is_known = _flags(_is_word(word, language) for word in words)

    # "Mr. Oduya" has a full stop, and "Ada Oduya" a given name.
    is_title = among(listed("titles"))[word_of]
    is_short = _flags(len(word) <= 3 for word in words)[word_of]
    is_cued = _shifted(is_title & is_short, 1)
    is_cued |= _shifted(is_title | (is_given[word_of] & is_capital), 1) & (breaks == Break.NONE)
    is_trait = among(listed("traits"))[word_of] & is_inside
    for step in range(1, _TRAIT_REACH + 1):
        is_cued |= _shifted(is_trait, -step)
        is_trait &= _shifted(is_inside, step)

    # Any word has a capital at the start of a sentence.
    capitals, lowers = uses(is_capital & (is_inside | is_cued | ~is_known[word_of])), uses(is_lower)
    is_capitalized = (capitals > 0) & (capitals >= _CAPITAL_SHARE * (capitals + lowers))
    cues = uses(is_cued & is_capital)
    is_shown = ~is_known & (cues >= np.maximum(_LEAST_CUES, _CUE_SHARE * (capitals + lowers)))

    is_name = is_capitalized & (is_given | is_shown)
    # With no dictionary, a word that most type in lower case is an ordinary one: Turkish "ben".
    is_ordinary = (lowers > 0) & ~is_capitalized & (not language.has_dictionary)
    names, ordinary = ({words[at] for at in np.flatnonzero(x)} for x in (is_name, is_ordinary))
    return names, ordinary


def _flags(truths: Iterable[bool]) -> Flags:
    return np.fromiter(truths, bool)


def _shifted(flags: Flags, steps: int) -> Flags:
    """Give each token the flag of the one so many steps before it."""
    reach = abs(steps)
    return np.pad(flags, reach)[reach - steps :][: len(flags)]
