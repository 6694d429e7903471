"""What the loader and the scorer rely on, whatever the language."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polarity_rules.languages import get_language

CODES = ("en", "ar", "tr", "other")
ROLES = {
    "negator",
    "false_negator",
    "intensifier",
    "connector",
    "contrast",
    "general_shifter",
    "positive_shifter",
    "negative_shifter",
    "objective_shifter",
    "function",
    "irrealis",
    "identity",
}
ENGLISH_ROLES = {
    "positive_word",
    "negative_word",
    "trailing_shifter",
    "adjacent",
    "affirming",
    "false_identity",
    "request",
}
# Few pieces, so that affixes, stretches and lexicon entries often meet.
PIECES = [*"وفبلاهتمن", "ال", "ات", "ين", "يء", "يئ", "ااا", "غير", "حرب", "كل", "ooo", "d", "nt"]
words = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
tokens = st.text(st.characters(categories=("L", "M", "N"), include_characters="'’"), max_size=8)
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=75)

pytestmark = pytest.mark.parametrize("language", list(map(get_language, CODES)), ids=CODES)


def test_lists_have_every_role_and_short_phrases(language):
    roles = {
        "en": ROLES | ENGLISH_ROLES,
        "ar": ROLES,
    }
    assert {role for _, role in language.influencers} == roles.get(language.code, set())
    for phrase, role in language.influencers:
        if role == "affirming":
            before, after = phrase.split("*")
            assert 1 <= len(before.split()) <= 3
            assert len(after.split(" ")[1:]) <= 3
        else:
            assert 1 <= len(phrase.split()) <= 3


def test_a_function_word_neither_negates_nor_ends_a_clause(language):
    assert not language.phrases("function") & language.phrases("negator", "contrast")


def test_an_identity_word_has_no_part_in_another_role(language):
    roles = {role for _, role in language.influencers} - {"identity", "false_identity"}
    words = {word for phrase in language.phrases(*roles) for word in phrase.split()}
    assert not words & language.phrases("identity")


def test_listed_words_are_their_own_terms(language):
    listed = language.listed_words
    for lexicon in (set(), {word[1:] for word in listed} | {word[:-1] for word in listed}):
        assert [word for word in listed if language.term(word, lexicon) != word] == []


@seeded
@given(token=tokens)
def test_normalizing_twice_changes_nothing(language, token):
    word = language.normalize(token)
    assert language.normalize(word) == word
    assert " " not in word


@seeded
@given(word=words, lexicon=st.sets(words, max_size=8))
def test_a_term_is_its_own_term(language, word, lexicon):
    term = language.term(word, lexicon)
    assert language.term(term, lexicon) == term
    assert bool(term) == bool(word)


def test_a_very_long_word_has_a_term(language):
    for word in ("وال" * 2000, "aaabbb" * 2000, "ببببتتت" * 2000):
        assert language.term(word, {"good"})


@seeded
@given(sentence=st.lists(tokens | words, max_size=6))
def test_each_token_gets_one_tag_and_one_entity_flag(language, sentence):
    assert len(language.parts_of_speech(sentence)) == len(sentence)
    assert len(language.entities(sentence)) == len(sentence)
