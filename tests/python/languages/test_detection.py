import pytest

from polarity_rules.languages import get_language
from polarity_rules.tokenizing import detection


def test_each_text_has_its_language_unless_it_is_too_short():
    texts = ["the room was not ready for us", "das Zimmer war leider nicht sauber", "ok", ""]
    assert detection.languages_of(texts) == ["en", "de", None, None]


def test_languages_that_are_taken_for_each_other():
    assert detection.alike(["en", "id"]) == {"en", "id", "ms"}


@pytest.mark.parametrize("code", ["no", "nb", "nn"])
def test_both_written_forms_of_norwegian_are_stemmed(code):
    assert get_language(code).stem("bilene") == "bil"
