"""Which words are people's names."""

import pytest

from support import column, write_csv

NAMES = "select term from polarity_rules.person_names order by 1"


@pytest.mark.parametrize(
    ("language", "texts", "names"),
    [
        (
            "en",
            ["Maria lost my bag", "i waited for priya", "Marcus's attitude"],
            "marcus's maria priya",
        ),
        (
            "en",
            ["Ask for Mr. Oduya.", "Our waiter Oduya forgot us", "Zebulon was so rude"] * 2,
            "oduya zebulon",
        ),
        ("en", ["We met Mark there", "Bill was too high", "I will pay the bill"], "mark"),
        ("en", ["I use Gmail on my Pixel", "Housekeeping was rude", "I like Gmail"] * 2, ""),
        ("de", ["Das Zimmer war laut", "Frau Özdemir hat das Zimmer vergessen"] * 2, "özdemir"),
        ("tr", ["Ben memnun kaldım", "ama ben beğenmedim", "Mehmet geç geldi"], "mehmet"),
    ],
)
def test_names_are_told_from_other_words(polarity, language, texts, names):
    polarity("load", write_csv("a.csv", [(1, text) for text in texts]), "--language", language)
    assert column(NAMES) == names.split()


def test_a_name_leaves_with_its_review(polarity):
    polarity("load", write_csv("a.csv", [(1, "The room was cold")]))
    polarity("load", write_csv("b.csv", [(1, "Maria lost my bag")]))
    assert column(NAMES) == ["maria"]
    polarity("remove", "b.csv")
    assert column(NAMES) == []
