from itertools import compress

import pytest

from polarity_rules.languages import get_language

english = get_language("en")


@pytest.mark.parametrize(
    ("token", "word"),
    [("WON’T", "won't"), ("Cafe\u0301", "café"), ("dont", "dont"), ("Loooved", "loooved")],
)
def test_words_are_not_respelled(token, word):
    assert english.normalize(token) == word


@pytest.mark.parametrize(
    ("word", "term"),
    [
        ("dont", "don't"),
        ("did'nt", "didn't"),
        ("cannot", "can't"),
        ("im", "i'm"),
        ("dontttt", "don't"),
        ("loooove", "love"),
        ("goooood", "good"),
        ("gooooddd", "good"),
        ("noooo", "no"),
        ("toooo", "too"),
        ("amaaaazing", "amazing"),
        ("smoooooth", "smooth"),
    ],
)
def test_terms_fold_safe_respellings(word, term):
    assert english.term(word, {"love", "good", "god"}) == term


def test_real_words_are_left_alone():
    words = "ill well were its hell shell id lets wed shed loved 1000 www viii xxxl"
    assert " ".join(english.term(word, {"love"}) for word in words.split()) == words


def test_forms_share_a_stem():
    assert english.stem("disappointing") == english.stem("disappointed") == "disappoint"


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("The room was very dirty", "determiner noun verb adverb adjective"),
        ("I didn’t sleep", "pronoun verb verb"),
        ("TERRIBLE food but it's not 5", "adjective noun conjunction pronoun particle number"),
    ],
)
def test_parts_of_speech(text, tags):
    assert english.parts_of_speech(text.split()) == tags.split()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Yesterday I slept at the Grand Comfort in town", "Grand Comfort"),
        ("The Council for Peace and Justice met", "Council for Peace and Justice"),
        ("Good Hope is far", "Good Hope"),
        ("Great party and the food was AWFUL", ""),
        ("Best App Ever", ""),
    ],
)
def test_entities(text, names):
    assert " ".join(compress(text.split(), english.entities(text.split()))) == names
