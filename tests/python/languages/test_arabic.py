from itertools import compress

import pytest

from polarity_rules.languages import get_language

arabic = get_language("ar")


def term(token, *entries):
    return arabic.term(arabic.normalize(token), {arabic.normalize(entry) for entry in entries})


@pytest.mark.parametrize(
    ("token", "word"),
    [
        ("جيّداً", "جيدا"),
        ("رائـــع", "رائع"),
        ("أإآٱ", "اااا"),
        ("مستوى", "مستوي"),
        ("جميلة", "جميله"),
        ("ﺟﻤﻴﻞ", "جميل"),
        ("ﻻ", "لا"),
        ("کبیر", "كبير"),
        ("٢٠۲۴", "2024"),
        ("WiFi", "wifi"),
        ("ـــ", ""),
    ],
)
def test_normalize(token, word):
    assert arabic.normalize(token) == word


@pytest.mark.parametrize(
    ("token", "entry"),
    [
        ("وجميلة", "جميلة"),
        ("والجميلة", "جميل"),
        ("بسعادة", "سعادة"),
        ("مشكلتها", "مشكلة"),
        ("الحشرات", "حشرة"),
        ("الحب", "حب"),
        ("والحرب", "الحرب"),
        ("بالحرب", "الحرب"),
        ("للحرب", "الحرب"),
        ("حرب", "الحرب"),
        ("وواسعة", "واسع"),
        ("والتزام", "التزام"),
        ("سيئة", "سيء"),
        ("رااائع", "رائع"),
        ("راائع", "رائع"),
        ("ومممممتاااز", "ممتاز"),
    ],
)
def test_the_lexicon_is_matched_through_affixes(token, entry):
    assert term(token, entry) == arabic.normalize(entry)


def test_the_least_stripping_wins():
    assert term("وجميلة", "جميل", "جميلة") == "جميله"
    assert term("والحرب", "حرب", "الحرب") == "الحرب"
    assert term("وهم", "وهم") == "وهم"


@pytest.mark.parametrize(
    ("token", "entry"),
    [("واسعة", "اسعة"), ("بعيد", "عيد"), ("بحر", "حر"), ("المهم", "ألم"), ("لاأنصح", "أنصح")],
)
def test_a_words_own_letters_are_not_affixes(token, entry):
    assert term(token, entry) != arabic.normalize(entry)


@pytest.mark.parametrize(
    ("token", "negator"),
    [
        ("ولا", "لا"),
        ("وليس", "ليس"),
        ("ومش", "مش"),
        ("فلم", "لم"),
        ("بعدم", "عدم"),
        ("وبعدم", "عدم"),
        ("بدون", "بدون"),
        ("وغير", "غير"),
        ("الغير", "غير"),
        ("لاااا", "لا"),
    ],
)
def test_negators_survive_clitics_and_lexicons(token, negator):
    assert term(token) == term(token, "بدو", "ليس") == negator
    assert negator in arabic.phrases("negator")


def test_a_lexicon_entry_does_not_hide_a_negator():
    assert term("ولا", "ولا") == "لا"


@pytest.mark.parametrize("token", ["غيره", "لبس", "كلم", "الماني", "دونها", "بما", "الماء"])
def test_stripping_never_makes_a_negator_or_contrast(token):
    assert term(token, "غير", "بس", "لم") not in arabic.phrases("negator", "contrast")


@pytest.mark.parametrize(
    ("stem", "forms"),
    [
        ("ممتاز", "ممتازة والممتاز ممتازين ممتازاً مممممتاااز"),
        ("طلب", "الطلب للطلب بالطلبات وطلبها"),
        ("واسع", "واسع واسعة الواسعة وواسع"),
        ("اسعار", "وأسعار الأسعار"),
        ("سيئ", "سيء سيئة السيئ"),
        ("ههه", "ههه ههههههه"),
    ],
)
def test_forms_share_a_term_with_no_lexicon(stem, forms):
    assert {term(form) for form in forms.split()} == {stem}


def test_forms_share_a_stem():
    assert arabic.stem("المعلمون") == arabic.stem("معلم")


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("لم يعجبني هذا الفندق", "particle verb determiner noun"),
        ("وكانت الغرفة نظيفة جداً", "verb noun adjective adverb"),
        ("دفعوا ٣٠ للشركة الوطنية", "verb number noun adjective"),
        ("ولكنه سيبقى فيها", "conjunction verb preposition"),
        ("هي تطلب تحسين الخدمة", "pronoun verb noun noun"),
    ],
)
def test_parts_of_speech(text, tags):
    assert arabic.parts_of_speech(text.split()) == tags.split()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("زرنا جمعية الأمل والرحمة في الصباح", "جمعية الأمل والرحمة"),
        ("نسكن بشارع النصر منذ سنة", "بشارع النصر"),
        ("قال الدكتور خالد إنه بخير", "الدكتور خالد"),
        ("شركة ممتازة", ""),
        ("الشركة كارثة", ""),
    ],
)
def test_entities(text, names):
    assert " ".join(compress(text.split(), arabic.entities(text.split()))) == names
