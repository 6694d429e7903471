import pytest

from polarity_rules import Scorer
from support import column, query, write_csv

HEADER = ("Action", "Entry", "Polarity", "Reason")


def test_overrides_change_the_verdicts_and_are_remembered(polarity, built):
    write_csv(
        "overrides.csv",
        [
            ("veto", "used to be *", "", "nostalgia is praise here"),
            ("veto", "Didnt *", "", "a typed spelling finds its term"),
            ("force", "anything like *", "positive", "an idiom"),
            ("veto", "great", "", "part of our name"),
            ("Force", "sturdy", "negative", "means heavy here"),
            ("force", "null", "negative", "an error that users quote"),
        ],
        HEADER,
    )
    polarity("build", "--overrides", "overrides.csv")
    polarity("build")

    assert "used to be *" not in column("select pattern from shifter_rules")
    assert query("select pattern, kind from shifter_rules where source = 'forced'") == [
        ("anything like *", "negative")
    ]
    texts = ["didn't enjoy", "anything like perfect", "great", "sturdy", "null"]
    assert [score.label for score in Scorer(built).score(texts)] == [
        "positive",
        "negative",
        "unknown",
        "negative",
        "negative",
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("ban", "good", "", "why"), "veto or force"),
        (("force", "good", "", "why"), "needs a polarity"),
        (("force", "good", "up", "why"), "positive, negative or empty"),
        (("veto", "good", "", ""), "reason"),
        (("veto", "not very good", "", "why"), "not one word, two words or a pattern"),
        (("force", "runs small", "", "why"), "needs a polarity"),
        (("veto", "a b c d *", "", "why"), "three slots"),
        (("veto", "so-so", "", "why"), "one whole token"),
        (("veto", "Fine", "", "why"), "two things"),
    ],
)
def test_a_faulty_override_is_named(polarity, row, cause):
    write_csv("overrides.csv", [("force", "fine", "positive", "why"), row], HEADER)
    assert cause in polarity("load", "--overrides", "overrides.csv", fails=True).err
