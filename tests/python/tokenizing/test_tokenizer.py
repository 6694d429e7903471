from itertools import accumulate, product
from unittest import mock

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from polarity_rules.languages import get_language
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.markup import strip_markup
from polarity_rules.tokenizing.scanner import locate, scan, whole_word

ENGLISH, ARABIC, FRENCH = map(get_language, ("en", "ar", "fr"))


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
        ("don´t don`t donâ€™t don鈥檛 donÂ´t", ["don't"] * 5),
        ("[b]bad[/B] [url=http://a.io/x]link[/url] [*]one [sic]", ["bad", "link", "one", "sic"]),
        ("see https://a.example/great?x=1&amp;y, WWW.Best.org or bit.ly/awful", ["see", "or"]),
        ("ask great.deals+x@mail.example.com @home", ["ask", "home"]),
        (
            "booking.com good.bad/ugly awww.so",
            ["booking", "com", "good", "bad", "ugly", "awww", "so"],
        ),
        ("见http://a.cn/x，非常干净", ["见", "非常", "干净"]),
        ("iPhone非常干净5", ["iphone", "非常", "干净", "5"]),
        ("อาหารไม่อร่อย", ["อาหาร", "ไม่", "อร่อย"]),
        ("良かった。おすすめできません", ["良かった", "おすすめ", "でき", "ません"]),
        ("満足していない", ["満足", "してい", "ない"]),
        ("ＧＯＯＤ １０ ｶﾞｲﾄﾞ ﬁne", ["good", "10", "ガイド", "fine"]),
        ("ـــ رائـــع", ["رائع"]),
        ("a 鈥\u9fa6 b", ["a", "b"]),
        ("ありません", ["あり", "ません"]),
        ("l'hotel", ["l'hotel"]),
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
        ("干净，非常干净。干净；干净", "., .,"),
        ("see www.a.com/x. Fine[list]one", "..."),
    ],
)
def test_breaks(text, expected):
    assert breaks(scan(text, ENGLISH)[0]) == expected


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("tr", "İYİ KIRIK I\u0307yi ılık", ["iyi", "kırık", "iyi", "ılık"]),
        ("de", "İyi GROSS groß scho\u0308n", ["iyi", "gross", "gross", "schön"]),
        (
            "fr",
            "N’est L'écran qu'il aujourd'hui",
            ["n'", "est", "l'", "écran", "qu'", "il", "aujourd'hui"],
        ),
        ("it", "dell'albergo un po' c'è", ["dell'", "albergo", "un", "po", "c'", "è"]),
        ("fr", "don't it's", ["don't", "it's"]),
        ("vi", "te\u0323\u0302 TỆ", ["tệ", "tệ"]),
        ("ko", "안 좋아요 ㅋㅋ", ["안", "좋", "\u2060아", "\u2060요", "ㅋㅋ"]),
        ("ko-words", "안 좋아요 ㅋㅋ", ["안", "좋아요", "ㅋㅋ"]),
        ("th", "น้ำ", ["น้ำ"]),
        ("de", "أَسْوَأ", ["اسوا"]),
        ("fa", "گران", ["گران"]),
    ],
)
def test_spelling_is_folded_as_the_language_needs(code, text, words):
    assert [token.word for token in scan(text, get_language(code))[0]] == words


def test_emoji_are_kept_apart_from_tokens():
    tokens, emoji = scan("not👍🏽good :) note:(see)", ENGLISH)
    assert [token.word for token in tokens] == ["not", "good", "note", "see"]
    assert [token.word for token in emoji] == ["👍", ":)"]


def test_offsets_point_into_the_text_as_typed():
    text = "<b>Isn&#39;t</b> رائـــع &amp; a@b.io isnâ€™t 𠮷非常干净 l’ÉCRAN"
    typed = [text[token.start : token.end] for token in scan(text, FRENCH)[0]]
    assert typed == ["Isn&#39;t", "رائـــع", "isnâ€™t", "𠮷", "非常", "干净", "l’", "ÉCRAN"]


@pytest.mark.parametrize(
    ("entry", "word"),
    [
        ("Good", "good"),
        ("can’t", "can't"),
        ("❤️", "❤"),
        (":D", None),
        ("so-so", None),
        ("a b", None),
        ("非常", "非常"),
        ("n’", "n'"),
        ("n'est", None),
        (".", None),
        ("", None),
    ],
)
def test_a_list_entry_is_never_cut_down_to_a_token(entry, word):
    assert whole_word(entry, FRENCH) == word


pieces = st.sampled_from(
    [
        *"aZé7٣ .,:;!-()'’´ʼ\"/*_@\n\0ـ😀½，。\ufe0f\u0301\u3099ーｰﾞ々𠮷っまかせんไ่ມကខ",
        *["  ", "<br />", "&amp;", "&#39;", "&#22909;", ":)", "جيّد", "[b]", "â€™", "Â´", "鈥檛"],
        *["l'", "www.", "http://", "a.com/", "不好", "酒店", "コーヒー", "อร่อย", "हिन्दी"],
        *["\nDeveloper reply:", "\nEdit", "(Translated by Google)", "(Original)", "\n--\nAda"],
    ]
)
texts = st.lists(st.lists(pieces, max_size=25).map("".join), min_size=1, max_size=5)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def assert_encodes_as_scanned(encoder, texts, language):
    encoded = encoder.encode(pa.array(["sliced off", *texts])[1:])
    for text, *row in zip(texts, *(column.to_pylist() for column in encoded), strict=True):
        tokens, emoji = scan(text, language)
        words = [language.normalize(encoder.spellings[code]) for code in row[0]]
        assert words == [token.word for token in tokens + emoji]
        assert row[1] == [token.break_before for token in tokens + emoji]
        clauses = list(accumulate(bool(token.break_before) for token in tokens + emoji))
        assert row[2] == [min(clauses.count(clause), 31) for clause in clauses]
        assert row[3] == len(tokens)
        spans = locate(text, [encoder.spellings[code] for code in row[0][: row[3]]])
        assert list(zip(*spans, strict=True)) == [(token.start, token.end) for token in tokens]
        if strip_markup(text) == text:
            typed = [text[token.start : token.end] for token in tokens + emoji]
            assert typed == [encoder.spellings[code] for code in row[0]]


@pytest.mark.parametrize("language", [ENGLISH, FRENCH], ids=["en", "fr"])
@seeded
@given(
    batches=st.lists(st.tuples(texts, st.sampled_from([0, 0, 10**6])), min_size=1, max_size=3),
    memory=st.sampled_from([0, 100, 10**6]),
)
def test_encoding_in_bulk_equals_scanning_each_text(language, batches, memory):
    encoder = Encoder(language)
    for batch, few in batches:
        with mock.patch.multiple(
            "polarity_rules.tokenizing.encoder", _REMEMBERED_BYTES=memory, _FEW_BYTES=few
        ):
            assert_encodes_as_scanned(encoder, batch, language)


def test_no_cut_between_chunks_changes_what_a_mark_means():
    runs = map("".join, product("a7好 .,:;='-()", repeat=4))
    assert_encodes_as_scanned(Encoder(ENGLISH), [f"a{run}a" for run in runs], ENGLISH)


def test_markup_is_found_where_it_straddles_two_slices():
    texts = [f"{'a' * size} {address} b" for size in range(40) for address in ("www.a", "a.com/b")]
    with mock.patch("polarity_rules.tokenizing.chunks.SLICE_BYTES", 7):
        assert_encodes_as_scanned(Encoder(ENGLISH), texts, ENGLISH)


def test_a_clause_counts_its_tokens_up_to_a_limit():
    encoded = Encoder(ENGLISH).encode(pa.array(["Awful. Hot, damp and dark 😀", "", "so " * 300]))
    assert encoded.clause_lengths.to_pylist() == [[1, 1, 3, 3, 3, 1], [], [31] * 300]


def test_batches_come_back_in_order():
    encoder = Encoder(ENGLISH)
    batches = [pa.record_batch({"text": [f"w{i}", ""]}) for i in range(9)]
    encoded = [each.codes.to_pylist() for _, each in encoder.encode_batches(batches)]
    assert [[encoder.spellings[code] for code in first] for first, _ in encoded] == [
        [f"w{i}"] for i in range(9)
    ]
