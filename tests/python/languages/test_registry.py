import subprocess
import sys

import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.languages import detect_language, get_language

ENGLISH, ARABIC, RUSSIAN = "A fine hotel", "فندق رائع", "Хороший отель"


def test_an_unknown_code_lists_the_known_ones():
    with pytest.raises(PolarityError, match=r"'fr'.*en \(English\), ar \(Arabic\), other"):
        get_language("fr")


def test_a_code_may_be_in_capitals():
    assert get_language("AR").name == "Arabic"


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        ([ENGLISH], "en"),
        ([ARABIC, ARABIC, ENGLISH], "ar"),
        (["التطبيق ممتاز على iPhone"], "ar"),
        (["حلـــــــــــو"], "ar"),
        ([ARABIC, "👍", "10/10", ""], "ar"),
        ([ENGLISH] * 3000 + [ARABIC] * 9000, "ar"),
        ([ARABIC, ENGLISH], None),
        ([RUSSIAN, RUSSIAN, ENGLISH], None),
        (["👍"], None),
        ([], None),
    ],
)
def test_detection_needs_a_clear_majority(texts, code):
    assert detect_language(texts) is (get_language(code) if code else None)


def test_other_languages_are_not_respelled():
    other = get_language("other")
    assert other.normalize("TRÈS") == "très"
    assert other.term("dont", {"don't"}) == "dont"
    assert other.influencers == []


def test_terms_load_neither_nltk_nor_textblob():
    program = """
import sys
from polarity_rules.languages import LANGUAGES
for language in LANGUAGES.values():
    for token in ("Goooood", "والجميلة"):
        language.term(language.normalize(token), {"good"})
print(sorted({"nltk", "textblob"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
