import subprocess
import sys

import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.languages import get_language, parse_language
from polarity_rules.tokenizing.detection import guess, shares, unseen_language_notes

ENGLISH = "The room was clean and the staff were very friendly."
GERMAN = "Das Zimmer war sauber und das Personal sehr freundlich."
ARABIC = "الفندق رائع جدا والخدمة في غاية الروعة"
CHINESE = "这家酒店的房间非常干净，服务也很好。"
SHORT = ["ok", "nice app", "super", "bagus", "👍", "10/10", "", "bom", "Nice one bro"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("AR", "Arabic"),
        ("fr", "French"),
        ("pt-BR", "Portuguese"),
        ("ff", "Fula"),
        ("other", "other"),
    ],
)
def test_any_iso_code_names_a_language(typed, name):
    assert parse_language(typed).name == name


@pytest.mark.parametrize("typed", ["xx", "german", "deu", "", "../en"])
def test_an_unknown_code_is_refused(typed):
    with pytest.raises(PolarityError, match="ISO 639-1"):
        parse_language(typed)


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([ENGLISH, *SHORT], {"en": 1}),
        ([GERMAN, ENGLISH], {"en": 0.5}),
        ([GERMAN, GERMAN, ARABIC, CHINESE] * 2, {"de": 0.5, "ar": 0.25, "zh": 0.25}),
        ([ENGLISH] * 3000 + [ARABIC] * 9000, {"ar": 0.75, "en": 0.25}),
        ([ENGLISH] * 400 + [GERMAN] * 2, {"en": 1}),
        (["這家飯店的房間非常乾淨，服務也很好。"], {"zh": 1}),
        (["החדר היה נקי והצוות היה מאוד נחמד"], {"he": 1}),
        ([f"\0\x85\ud83d\uffff\U0001ffff{GERMAN}"], {"de": 1}),
        (SHORT, {}),
        (["sehr gut"] * 99 + [ENGLISH], {}),
        ([], {}),
    ],
)
def test_shares_count_only_texts_that_can_be_told(texts, expected):
    found = shares(texts)
    assert found == pytest.approx(expected, abs=0.01)
    assert list(found) == list(expected)


@pytest.mark.parametrize(
    ("texts", "code"), [(["ok bye"], "en"), (["👍"], "en"), (["плохо"], "ru"), (["رائع"], "ar")]
)
def test_too_little_text_is_taken_for_english_only_in_latin_letters(texts, code):
    assert guess(texts) == code


@pytest.mark.parametrize(
    ("seen", "texts", "words"),
    [
        ("en 1.00", [GERMAN], "The text is in German, but the model knows only English."),
        ("en 1.00", ["不好"], "The text is in Chinese"),
        ("en 0.80, de 0.20", [ENGLISH, ENGLISH, CHINESE, CHINESE], "(Chinese 50%)"),
    ],
)
def test_a_language_that_the_model_never_saw_is_named(seen, texts, words):
    (note,) = unseen_language_notes(seen, texts)
    assert words in note


@pytest.mark.parametrize(
    ("seen", "texts"),
    [
        ("en 0.80, de 0.20", [GERMAN]),
        ("de 1.00", SHORT),
        ("de 1.00", ["good"]),
        ("zh 1.00", ["不好"]),
        ("ja 1.00", ["最高"]),
        ("ar 1.00", ["زفت"]),
        ("uk 1.00", ["плохо"]),
        ("en", [ENGLISH] * 99 + [GERMAN]),
        ("en", [*SHORT, GERMAN]),
        ("other", [GERMAN]),
        ("ms", ["Aplikasinya sangat bagus dan mudah digunakan, tapi sering lambat"]),
    ],
)
def test_short_or_stray_texts_raise_no_alarm(seen, texts):
    assert unseen_language_notes(seen, texts) == []


@pytest.mark.parametrize(
    ("code", "word", "term"),
    [
        ("other", "dont", "dont"),
        ("fr", "n'", "ne"),
        ("tr", "çoook", "çok"),
        ("de", "sehrrr", "sehr"),
        ("de", "schifffahrt", "schifffahrt"),
        ("pt", "kkkkkk", "kkk"),
        ("es", "1000", "1000"),
        ("en", "والجميله", "جميل"),
    ],
)
def test_terms(code, word, term):
    assert get_language(code).term(word, {"don't"}) == term


@pytest.mark.parametrize(
    ("code", "typed"),
    [("en", "Hindus"), ("en", "women’s"), ("en", "gay"), ("ar", "والمسلمين"), ("ar", "المصرية")],
)
def test_identity_words_are_found_in_their_usual_forms(code, typed):
    language = get_language(code)
    assert language.term(language.normalize(typed), ()) in language.phrases("identity")


def test_tagging_a_vocabulary_loads_no_slow_library():
    program = """
import sys
from polarity_rules.languages import get_language
from polarity_rules.loading.tagging import tag
for code in ("en", "ar", "de"):
    words = ["goooood", "والجميله"]
    tag(words, [get_language(code).term(word, {"good"}) for word in words], {}, get_language(code))
print(sorted({"nltk", "textblob", "sklearn"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
