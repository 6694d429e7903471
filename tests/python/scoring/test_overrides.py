"""Vetoed and forced words, phrases and rules."""

import shutil

import pytest

from polarity_rules import Scorer
from support import column, query, run_polarity, write_csv

HEADER = ("Action", "Entry", "Polarity", "Reason")
OVERRIDES = [
    ("veto", "formerly *", "", "nostalgia is praise here"),
    ("veto", "* supposedly", "negative", "doubt does not excuse a fault"),
    ("veto", "Didnt *", "", "a typed spelling finds its term"),
    ("veto", "downright *", "", "a habit of speech"),
    ("force", "anything like *", "positive", "an idiom"),
    ("veto", "great", "", "part of our name"),
    ("Force", "roomy", "negative", "means too large here"),
    ("force", "null", "positive", "the name of a feature"),
    ("force", "zany", "negative", "no review has it yet"),
    ("veto", "Black screen", "", "the name of a theme"),
    ("force", "perfect storm", "negative", "an idiom"),
]


@pytest.fixture(scope="module")
def overridden(planted, tmp_path_factory):
    """The overrides are given to `load`, so `build` must remember them."""
    folder = tmp_path_factory.mktemp("overridden")
    database = shutil.copy(planted, folder / "polarity.duckdb")
    file = write_csv(folder / "overrides.csv", OVERRIDES, HEADER)
    run_polarity("load", "--overrides", file, "--db", database)
    run_polarity("build", "--db", database)
    return database


@pytest.fixture(scope="module")
def overridden_scorer(overridden):
    return Scorer(overridden)


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("formerly superb", "negative", "positive"),
        ("dreadful supposedly", "positive", "negative"),
        ("superb supposedly", "negative", "negative"),
        ("didn't enjoy", "negative", "positive"),
        ("didn't ever enjoy", "negative", "positive"),
        ("anything like perfect", "positive", "negative"),
        ("great", "positive", "unknown"),
        ("not great", "negative", "unknown"),
        ("roomy", "positive", "negative"),
        ("not roomy", "negative", "positive"),
        ("null", "negative", "positive"),
        ("zany", "unknown", "negative"),
        ("perfect storm", "positive", "negative"),
    ],
)
def test_overrides_change_the_verdicts(planted_scorer, overridden_scorer, text, before, after):
    assert planted_scorer.score(text).label == before
    assert overridden_scorer.score(text).label == after


def test_the_public_tables_follow(overridden):
    rules = query("select pattern, kind, source from shifter_rules", overridden)
    assert ("anything like *", "negative", "forced") in rules
    assert ("* supposedly", "negative", "mined") in rules
    assert "formerly *" not in [pattern for pattern, *_ in rules]
    assert column("from intensifier_rules", overridden) == []

    forced = "select word, prior_polarity from word_polarities where source = 'forced' order by 1"
    assert query(forced, overridden) == [
        ("null", "positive"),
        ("roomy", "negative"),
        ("zany", "negative"),
    ]
    phrases = dict(query("select phrase, weight from phrase_polarities", overridden))
    assert phrases["perfect storm"] < 0
    assert not [phrase for phrase in phrases if phrase == "black screen" or "great" in phrase]


def test_explain_credits_the_right_rule_after_a_partial_build(polarity, built):
    write_csv("overrides.csv", [("force", "anything like *", "positive", "an idiom")], HEADER)
    polarity("build", "--overrides", "overrides.csv", "--select", "+shifter_rules")

    scorer = Scorer(built)
    for text, rule in (("not good", "not *"), ("anything like good", "anything like *")):
        (good,) = (clue for clue in scorer.explain(text).clues if clue.word == "good")
        listed = f"select pattern from shifter_rules where rule_id = '{good.rule_id}'"
        assert [good.pattern] == column(listed) == [rule]
    assert "Stale: weight_entries" in scorer.notes[0]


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
