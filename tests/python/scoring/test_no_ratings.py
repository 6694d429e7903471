"""Learning from the lexicon's guesses, where stars are missing, too few or of one class."""

import itertools

import pytest

from polarity_rules import Scorer
from support import column, query, write_csv

ONLY_SUMMARY = ("--language", "en", "--select", "+learning_summary")
THINGS = [f"{a}{b}qx" for a in "bcdfgh" for b in "aeiou"]
BASIS = "select learned_from, guessed_count from learning_summary"


def texts(*templates):
    return [template.format(thing) for template, thing in itertools.product(templates, THINGS)]


PRAISE = texts("The {} is great, lovely and breathable", "Thanks for the wonderful {} billing")
COMPLAINTS = texts(
    "The {} is awful and clunkish",
    "Terrible {} and it keeps rebooting",
    "I can't open my {} invoice",
    "My {} invoice is wrong",
    "The {} keeps rebooting",
)


def test_guesses_teach_new_words_and_never_show_as_stars(polarity):
    file = write_csv("a.csv", [(text,) for text in PRAISE + COMPLAINTS], ["text"])
    ran = polarity("build", file, "--language", "en")

    assert "no rated reviews, so the model was learned from the 180 texts" in ran.err
    assert query(BASIS) == [("guesses", 180)]
    assert column("select count(stars) from reviews") == [0]
    assert column("from variation_rules") == column("from shifter_rules") == []
    rebooting, billing = Scorer("polarity.duckdb").score(["It keeps rebooting", "billing"])
    assert rebooting.label == "negative"
    assert billing.score == 0
    assert "5 different positive" in polarity("evaluate", fails=True).err


@pytest.mark.parametrize("stars", [1, ""], ids=["one star", "unrated"])
def test_complaints_alone_teach_neither_praise_nor_that_all_is_a_complaint(polarity, stars):
    rows = [(stars, text) for text in COMPLAINTS + PRAISE[-8:]]
    polarity("build", write_csv("a.csv", rows), *ONLY_SUMMARY)

    assert column(BASIS) == ["guesses"]
    with Scorer("polarity.duckdb") as scorer:
        assert max(each.score for each in scorer.score(COMPLAINTS)) < 0
        assert scorer.score("billing").score <= 0
        assert scorer.score("The new invoice is great").label == "positive"
        assert scorer.score("I sent my form on Tuesday").label in ("neutral", "unknown")


def test_a_few_stars_are_kept_beside_the_guesses(polarity):
    rows = [("", text) for text in PRAISE + COMPLAINTS] + [(1, "Oh great"), (5, "Wicked")]
    ran = polarity("build", write_csv("a.csv", rows), *ONLY_SUMMARY)

    assert "too few negative reviews" in ran.err
    assert query(
        "select text, is_positive from polarity_rules.examples join reviews using (review_key) "
        "where not is_guessed order by all"
    ) == [("Oh great", False), ("Wicked", True)]


def test_with_no_lexicon_the_summary_says_what_could_not_be_looked_for(polarity):
    file = write_csv("a.csv", [("", "Das Buch ist schön"), ("", "Das Buch ist nicht schön")])
    ran = polarity("build", file, "--language", "de", "--select", "+learning_summary")

    assert "complaints and praise could not be looked for" in ran.err
    assert query("select learned_from, has_lexicon from learning_summary") == [("nothing", False)]


def test_a_handful_of_texts_still_gets_the_lexicons_verdicts(polarity):
    rows = [(5, text) for text in ("good", "not good", "never had a problem", "hm")]
    polarity("build", write_csv("a.csv", rows), "--select", "+review_scores")

    labels = column("select label from review_scores order by review_key")
    assert labels == ["positive", "negative", "positive", "unknown"]
