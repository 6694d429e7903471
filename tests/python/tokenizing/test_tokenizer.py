from itertools import product
from unittest import mock

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polarity_rules.languages import LANGUAGES
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.scanner import scan, whole_word

ENGLISH, ARABIC = LANGUAGES["en"], LANGUAGES["ar"]


def breaks(tokens):
    return "".join(" ,."[token.break_before] for token in tokens)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I’ll say it WON'T", ["i'll", "say", "it", "won't"]),
        ("'quoted' dogs' snake_case", ["quoted", "dogs", "snake", "case"]),
        ("4.5/5 well-made", ["4", "5", "5", "well", "made"]),
        ("cafe\u0301 हिन्दी", ["café", "हिन्दी"]),
        ("good<br />bad<p class='x'>ok</p>", ["good", "bad", "ok"]),
        ("don&#39;t &amp; caf&eacute; &amp;quot;so&amp;quot;", ["don't", "café", "so"]),
        ("&lt;br /&gt;fine", ["fine"]),
        ("<a bit slow> R&D; 2<3", ["a", "bit", "slow", "r", "d", "2", "3"]),
        ("❤️love", ["love"]),
    ],
)
def test_tokens(text, words):
    assert [token.word for token in scan(text, ENGLISH)[0]] == words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("not good, bad. Fine", ". ,."),
        ("4.5 or 1,000", ".    "),
        ("well-made - not (really)", ". ,,"),
        ("no\nway<br>good", "..."),
        ("جيد، لكن؟ نعم", ".,."),
    ],
)
def test_breaks(text, expected):
    assert breaks(scan(text, ENGLISH)[0]) == expected


def test_emoji_are_kept_apart_from_tokens():
    tokens, emoji = scan("not👍🏽good :) note:(see)", ENGLISH)
    assert [token.word for token in tokens] == ["not", "good", "note", "see"]
    assert [token.word for token in emoji] == ["👍", ":)"]


def test_offsets_point_into_the_text_as_typed():
    text = "<b>Isn&#39;t</b> رائـــع &amp; good"
    tokens, _ = scan(text, ARABIC)
    assert [text[token.start : token.end] for token in tokens] == ["Isn&#39;t", "رائـــع", "good"]


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("Good", "good"),
        ("can’t", "can't"),
        ("❤️", "❤"),
        (":D", None),
        ("so-so", None),
        ("a b", None),
    ],
)
def test_a_list_entry_is_never_cut_down_to_a_token(entry, word):
    assert whole_word(entry, ENGLISH) == word


pieces = st.sampled_from(
    [*"aZé7 .,:;!-()'’\"/*_\n\0ـ😀", "  ", "<br />", "&amp;", "&#39;", ":)", "جيّد", "\ufe0f"]
)


def assert_encodes_as_scanned(encoder, texts, language):
    encoded = encoder.encode(pa.array(["sliced off", *texts])[1:])
    words = [None, *encoder.words]

    for text, *row in zip(texts, *(column.to_pylist() for column in encoded), strict=True):
        tokens, emoji = scan(text, language)
        assert [words[code] for code in row[0]] == [token.word for token in tokens]
        assert row[1] == breaks(tokens)
        assert [words[code] for code in row[2]] == [token.word for token in emoji]


texts = st.lists(st.lists(pieces, max_size=25).map("".join), min_size=1, max_size=5)


@pytest.mark.parametrize("language", [ENGLISH, ARABIC], ids=["en", "ar"])
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(batches=st.lists(texts, min_size=1, max_size=3), memory=st.sampled_from([0, 100, 10**6]))
def test_encoding_in_bulk_equals_scanning_each_text(language, batches, memory):
    encoder = Encoder(language.normalize)
    with mock.patch("polarity_rules.tokenizing.encoder._REMEMBERED_BYTES", memory):
        for batch in batches:
            assert_encodes_as_scanned(encoder, batch, language)


def test_no_cut_between_chunks_changes_what_a_mark_means():
    runs = map("".join, product("a7 .,:;='-()", repeat=4))
    assert_encodes_as_scanned(Encoder(ENGLISH.normalize), [f"a{run}a" for run in runs], ENGLISH)
