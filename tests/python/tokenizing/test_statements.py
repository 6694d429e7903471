"""Where the tokenizer ends passages and parts."""

import random

import pyarrow as pa
import pytest

from polarity_rules.languages import get_language
from polarity_rules.languages.base import JOINER
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.statements import Cutter


def cut(texts, code="en"):
    """Give each text's tokens, with | between passages, / between parts and ? after a question."""
    encoder = Encoder(get_language(code))
    encoded = encoder.encode(pa.array(texts, pa.string()))
    parts = Cutter(get_language(code)).cut(encoded, encoder.spellings)
    shown = []
    for codes, ends, passages, _, questions in zip(
        *(column.to_pylist() for column in (encoded.codes, *parts)), strict=True
    ):
        words = []
        for start, end, passage in zip([0, *ends], ends, passages, strict=False):
            words.append("|" if passage == start + 1 else "/")
            words += [encoder.spellings[code] for code in codes[start:end]]
            words += ["?"] * (end in questions)
        shown.append(" ".join(words[1:]).replace(JOINER, ""))
    return shown


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "Great location, rude staff. 😀", "Great location / rude staff"),
        ("en", "Nice room but a hard bed", "Nice room | but a hard bed"),
        ("en", "It is nothing but trouble", "It is nothing but trouble"),
        ("en", "I liked it, however.", "I liked it however"),
        ("en", "Good even though it is old", "Good | even though it is old"),
        ("en", "Soft bed and cold shower", "Soft bed / and cold shower"),
        ("en", "It was small and cozy", "It was small and cozy"),
        ("en", "When I open the app, it crashes", "When I open the app it crashes"),
        ("en", "? Why?! No idea. How？", "Why ? | No idea | How ?"),
        ("en", "😀", ""),
        ("el", "Γιατί; Δεν ξέρω", "Γιατί ? | Δεν ξέρω"),
        ("fr", "Le but est bon mais c'est cher", "Le but est bon | mais c' est cher"),
        ("ar", "المكان جميل والخدمة سيئة لكن لماذا؟", "المكان جميل / والخدمة سيئة | لكن لماذا ?"),
        ("zh", "房间很大但是很吵", "房间 很大 | 但是 很 吵"),
        ("ko", "싸지만 느려", "싸 지 만 | 느 려"),
        ("xx", "one two, three four", "one two / three four"),
    ],
)
def test_cuts(code, text, expected):
    assert cut([text], code) == [expected]


def test_a_long_sentence_is_halved_between_clauses_and_not_inside_a_list():
    first = "We waited for two hours at the desk with our bags and coats"
    second = "and the manager never came to say a word to any of us"
    (shown,) = cut([f"{first} {second}"])
    assert shown == f"{first} | {second}"


def test_korean_is_halved_between_its_words():
    (shown,) = cut(["가나다 " * 15], "ko")
    assert [len(passage.split()) for passage in shown.split("|")] == [21, 24]


def test_a_passage_is_a_new_sentence_a_contrast_or_more_of_a_long_one():
    encoder = Encoder(get_language("en"))
    encoded = encoder.encode(pa.array([f"Good. But old, very old but {'so ' * 50}"]))
    parts = Cutter(get_language("en")).cut(encoded, encoder.spellings)
    assert parts.passage_starts.to_pylist() == [[1, 2, 2, 6, 31]]
    assert parts.passage_links.to_pylist() == [[0, 0, 0, -1, 1]]


def test_parts_cover_every_token_in_passages_of_at_most_forty_whatever_the_batch():
    chance = random.Random(0)
    words = ["word"] * 40 + ["and", "but", "if", "the", "even", "though", ",", ".", "?", "😀"]
    texts = [" ".join(chance.choices(words, k=chance.randrange(150))) for _ in range(200)]
    texts += ["word " * 1000, "", "even"]
    together = cut(texts)
    assert together == [cut([text])[0] for text in texts]
    for text, shown in zip(texts, together, strict=True):
        passages = [[word for word in each.split() if word.isalpha()] for each in shown.split("|")]
        assert sum(map(len, passages)) == sum(map(str.isalpha, text.split()))
        assert max(map(len, passages)) <= 40
