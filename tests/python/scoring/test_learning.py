"""What is learned, on made-up corpora whose truth is known and on the examples."""

import csv
import math
import random

import numpy as np
import pytest

import made_up
from polarity_rules import Scorer
from support import EXAMPLES, column, query, write_csv

ONLY_MODEL = ("--select", "+weight_entries")
ENTRIES = (
    "from polarity_rules.rule_entries union all from polarity_rules.weight_entries order by all"
)


def rules_of(scorer, text):
    return {clue.word: clue.rule for clue in scorer.explain(text).clues if not clue.is_phrase}


def example_rows():
    with (EXAMPLES / "reviews.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    return header, rows


def test_exactly_the_planted_contexts_are_mined_each_in_its_role(planted):
    assert dict(query("select pattern, role from polarity_rules.mined_rules", planted)) == {
        "formerly *": "negator",
        "* supposedly": "negator",
        "partly *": "softener",
        "downright *": "intensifier",
        "* meanwhile": "contrast",
        "* _ meanwhile": "contrast",
    }


def test_the_public_tables_give_them_with_their_multipliers(planted):
    shifters = dict(query("select pattern, multiplier from shifter_rules", planted))
    assert shifters.keys() == {"formerly *", "* supposedly", "partly *", "* meanwhile"}
    assert max(shifters["formerly *"], shifters["* supposedly"]) < -0.5
    assert 0.2 < shifters["partly *"] < 0.7
    assert column("select distinct kind from shifter_rules", planted) == ["general"]
    assert query("select pattern, multiplier > 1.5 from intensifier_rules", planted) == [
        ("downright *", True)
    ]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("roomy", "positive"),
        ("formerly roomy", "negative"),
        ("formerly leaky", "positive"),
        ("roomy supposedly", "negative"),
        ("formerly superb", "negative"),
        ("superb supposedly", "negative"),
        ("formerly, superb", "positive"),
        ("superb. Supposedly", "positive"),
        ("not very roomy", "negative"),
        ("🦄", "positive"),
        ("🦨", "negative"),
        ("the of and", "unknown"),
    ],
)
def test_rules_reach_learned_and_unseen_words(planted_scorer, text, label):
    assert planted_scorer.score(text).label == label


def test_softeners_and_intensifiers_multiply_a_word(planted, planted_scorer):
    multipliers = dict(
        query("select entry, weight from polarity_rules.rule_entries where kind = 'rule'", planted)
    )
    texts = ["the superb", "partly superb", "downright superb"]
    plain, softer, stronger = (
        clue.contribution
        for each in planted_scorer.explain(texts)
        for clue in each.clues
        if clue.word == "superb"
    )
    assert softer / plain == pytest.approx(multipliers["partly *"], abs=1e-3)
    assert stronger / plain == pytest.approx(multipliers["downright *"], abs=1e-3)


def test_a_word_counts_for_more_in_a_shorter_clause(planted_scorer):
    alone, among = planted_scorer.score(
        ["Superb. It is the one of the", "Superb it is the one of the"]
    )
    assert alone.score / among.score == pytest.approx(math.sqrt((7 + 5) / (1 + 5)), abs=1e-3)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("We could not praise the staff enough", "positive"),
        ("Cannot thank you highly enough", "positive"),
        ("I can't recommend it", "negative"),
        ("I can't recommend it. Enough said", "negative"),
        ("It is not good enough", "negative"),
        ("We couldn't get comfortable enough", "negative"),
        ("I have never been so miserable", "negative"),
        ("I have never been miserable", "positive"),
        ("They could not be more generous", "positive"),
        ("Nothing short of dreadful", "negative"),
        ("Couldn't be happier", "positive"),
        ("It could not be easier", "positive"),
        ("They couldn't have been nicer", "positive"),
        ("I have never felt better", "positive"),
        ("You can't ask for better", "positive"),
        ("It doesn't get any better than this", "positive"),
        ("It couldn't be worse", "negative"),
        ("They couldn't be ruder", "negative"),
        ("They couldn't be trusted", "negative"),
        ("It doesn't get any better", "negative"),
        ("I am not happier", "negative"),
    ],
)
def test_a_negator_may_affirm(planted_scorer, text, label):
    assert planted_scorer.score(text).label == label


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("They removed the ugly", "positive"),
        ("Please remove the ugly", "negative"),
        ("They should stop cheating", "negative"),
        ("They should not worry", "positive"),
        ("Please be generous", "positive"),
        ("Please", "unknown"),
    ],
)
def test_a_request_reverses_nothing_and_is_no_praise(planted_scorer, text, label):
    assert planted_scorer.score(text).label == label


def test_a_mined_contrast_word_ends_a_negators_scope(planted_scorer):
    assert rules_of(planted_scorer, "not big box superb")["superb"] == "not _ _ *"
    assert rules_of(planted_scorer, "not big meanwhile superb")["superb"] is None


@pytest.mark.parametrize(
    "text",
    [
        "I am Hindu",
        "a woman",
        "black",
        "404",
        "1999",
        "https://example.com/zebra",
        "www.example.com",
        "Candy Crush",
    ],
)
def test_identities_numbers_addresses_and_names_carry_no_weight(planted_scorer, text):
    assert planted_scorer.explain(text).clues == []


def test_an_identity_word_may_qualify_a_thing_and_a_name_may_hold_an_opinion(planted):
    phrases = dict(query("select phrase, weight from phrase_polarities", planted))
    assert phrases["black screen"] < 0
    assert column("select weight > 1 from word_polarities where word = 'great'", planted) == [True]


def test_a_text_with_no_opinion_is_neutral_and_one_with_both_is_mixed(scorer):
    texts = [
        "I went walking to the bank",
        "Excellent sound. Terrible battery.",
        "Excellent sound. Great battery.",
        "It keeps crashing",
    ]
    topic, both, praise, complaint = scorer.score(texts)
    assert (topic.label, praise.label, complaint.label) == ("neutral", "positive", "negative")
    assert topic.score != 0
    assert [each.is_mixed for each in (topic, both, praise, complaint)] == [0, 1, 0, 0]


def test_probability_is_calibrated_on_new_texts(planted, planted_scorer):
    stars, texts = zip(*made_up.reviews(made_up.ENGLISH, 4000, seed=2), strict=True)
    scores = planted_scorer.score(texts)
    probabilities = np.array([each.probability for each in scores])
    bins = np.minimum(probabilities * 10, 9).astype(int)
    gaps = np.bincount(bins, (np.array(stars) > 3) - probabilities)

    assert np.abs(gaps).sum() / len(texts) < 0.05
    (slope,) = column("from polarity_rules.calibration", planted)
    expected = [1 / (1 + math.exp(-slope * math.asinh(each.score))) for each in scores]
    assert probabilities == pytest.approx(expected, abs=1e-4)
    assert planted_scorer.score("").probability == 0.5


def test_copies_and_one_enormous_review_disturb_nothing(polarity, example, scorer):
    header, rows = example_rows()
    *_, stars, text = rows[0]
    copies = [(f"copy-{n}", *rows[0][1:3], stars, text.upper()) for n in range(5000)]
    polarity("build", write_csv("copies.csv", rows + copies, header), *ONLY_MODEL)
    assert query(ENTRIES) == query(ENTRIES, example)

    enormous = write_csv("enormous.csv", [(1, "Great sound, and I love it. " * 3500)])
    polarity("build", enormous, *ONLY_MODEL)
    texts = ["Great sound", "I love it", *(row[-1] for row in rows)]
    before, after = (
        np.array([each.score for each in model.score(texts)])
        for model in (scorer, Scorer("polarity.duckdb"))
    )
    assert after[:2] == pytest.approx(before[:2], rel=0.1)
    assert np.abs(after - before).mean() < 0.05 * np.abs(before).mean()
    assert np.mean((after > 0) == (before > 0)) > 0.99


@pytest.mark.parametrize(
    ("grammar", "language", "texts", "word", "rules"),
    [
        (
            made_up.GERMAN,
            "de",
            ["Das Buch ist SCHÖN", "Das Buch ist Nicht SCHÖN", "Das Buch ist sehr SCHÖN"],
            "SCHÖN",
            [None, "Nicht *", "sehr *"],
        ),
        (
            made_up.CHINESE,
            "zh",
            ["我们满意", "我们不满意", "我们非常满意"],
            "满意",
            [None, "不 *", "非常 *"],
        ),
    ],
    ids=["German", "Chinese"],
)
def test_a_language_with_no_lists_needs_no_options(polarity, grammar, language, texts, word, rules):
    polarity("build", write_csv("a.csv", made_up.reviews(grammar, 3000)), *ONLY_MODEL)

    assert column("select value from polarity_rules.settings where name = 'language'") == [language]
    assert column("from polarity_rules.lexicon") == []
    with Scorer("polarity.duckdb") as scorer:
        assert [each.label for each in scorer.score(texts)] == ["positive", "negative", "positive"]
        assert [rules_of(scorer, text)[word] for text in texts] == rules
        for side in ("positive", "negative"):
            assert {each.label for each in scorer.score(getattr(grammar, side).split())} == {side}
    out = polarity("explain", texts[1]).out
    assert out.startswith("negative")
    assert rules[1] in out


def test_a_stop_word_may_negate_on_both_sides_or_intensify_mildly(polarity):
    file = write_csv("a.csv", made_up.reviews(made_up.FRENCH, 3000))
    polarity("build", file, "--language", "fr", "--select", "+mined_rules")

    assert dict(query("select pattern, role from polarity_rules.mined_rules")) == {
        "pas *": "negator",
        "* pas": "negator",
        "très *": "intensifier",
    }


def test_arabic_learns_with_no_lexicon_and_explains_as_typed(polarity):
    polarity("build", EXAMPLES / "reviews_ar.csv", *ONLY_MODEL)
    with Scorer("polarity.duckdb") as scorer:
        plain, negated = scorer.score(["ممتـــاز", "مش ممتاز"])
        assert (plain.label, negated.label) == ("positive", "negative")
        assert negated.explanation.endswith("[مش *]")
        assert scorer.score("وممتـــاز").explanation.startswith("وممتـــاز +")


def test_accuracy_on_a_third_of_the_example_that_was_not_learned_from(polarity, unlearned):
    header, rows = example_rows()
    learned = [row for number, row in enumerate(rows) if number % 3]
    polarity("build", write_csv("a.csv", learned, header), *ONLY_MODEL)
    stars, texts = zip(*(row[-2:] for row in rows[::3] if row[-2] != "3"), strict=True)
    is_positive = np.array(stars, int) > 3

    def balanced_accuracy(scorer):
        signs = np.sign([each.score for each in scorer.score(texts)])
        return 50 + 25 * (signs[is_positive].mean() - signs[~is_positive].mean())

    before, after = balanced_accuracy(unlearned), balanced_accuracy(Scorer("polarity.duckdb"))
    assert before > 85
    assert after > max(90, before + 2)


def test_a_rules_figures_follow_from_its_counts(example):
    assert column(
        """
        select bool_and(
            abs(confidence - flips / support) < 1e-3 and abs(lift - flips / expected_flips) < 1e-3
            and abs(
                effect - ln((flips + 2 * e) / (support - flips + 2 - 2 * e)) + ln(e / (1 - e))
            ) < 1e-3
        )
        from (select *, expected_flips / support as e from shifter_rules)
        """,
        example,
    ) == [True]


def test_the_example_finds_negation_first_and_every_fired_rule_is_listed(example):
    best = "select pattern from shifter_rules where prior_polarity = 'positive' order by rank"
    assert column(best, example)[0] == "not *"
    assert "used to be *" in column(best, example)
    assert set(column("select rule_id from clue_scores", example)) == {
        None,
        *column("select rule_id from shifter_rules", example),
    }


def test_results_do_not_depend_on_row_order(polarity, example):
    header, rows = example_rows()
    random.Random(0).shuffle(rows)
    polarity("build", write_csv("shuffled.csv", rows, header))

    for table in (
        "variation_rules",
        "shifter_rules",
        "word_polarities",
        "polarity_rules.model_entries",
    ):
        assert query(f"from {table} order by all") == query(f"from {table} order by all", example)
    for table, keys in (("review_scores", "review_key"), ("clue_scores", "review_key, code")):
        ordered = f"select * exclude ({keys}) from {table} order by all"
        assert query(ordered) == query(ordered, example)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("It eliminates odors", "positive"),
        ("The crashes are gone", "positive"),
        ("The magic is gone", "negative"),
        ("The bug won't go away", "negative"),
        ("It tarnishes a masterpiece", "negative"),
        ("Non stick and lovely", "positive"),
        ("Less than perfect", "negative"),
        ("We ended up loving it", "positive"),
        ("Two blocks from beautiful gardens", "positive"),
    ],
)
def test_listed_shifters_reverse_the_words_in_their_reach(unlearned, text, label):
    assert unlearned.score(text).label == label


def test_mere_grammar_is_no_rule_but_a_modal_may_be(polarity):
    contexts = {"*": (60, 0.92), "to *": (8, 0.08), "could *": (8, 0.08)}
    rows = made_up.reviews(made_up.ENGLISH._replace(contexts=contexts), 3000)
    polarity("build", write_csv("a.csv", rows), "--select", "+mined_rules")
    mined = set(column("select pattern from polarity_rules.mined_rules"))
    assert mined & contexts.keys() == {"could *"}


def test_no_pair_ends_in_a_negator_and_a_negated_text_does_not_lean(polarity):
    things = [f"{a}{b}{c}" for a in "bcdfglm" for b in "aeiou" for c in "xzqjk"]
    rows = [(5, f"{thing}o {thing}u") for thing in things]
    rows += [(1, f"I would not recommend {thing}") for thing in things]
    polarity("build", write_csv("a.csv", rows), "--language", "en", *ONLY_MODEL)

    unknown, negated, doubly = Scorer("polarity.duckdb").score(["qwx", "not qwx", "would not fail"])
    assert unknown.score > 0 == negated.score
    assert doubly.label == "positive"


def test_a_negated_pair_has_its_own_weight_and_a_half_negated_one_has_none(polarity):
    things = [f"{a}{b}x" for a in "bcdfg" for b in "aeiou"]
    said = [
        (5, "You cannot go wrong"),
        (5, "We enjoy this"),
        (1, "Things go wrong"),
        (1, "You cannot open it"),
    ]
    rows = [(stars, f"{text}. The {thing} came") for stars, text in said for thing in things]
    polarity("build", write_csv("idioms.csv", rows), "--language", "en", *ONLY_MODEL)
    scorer = Scorer("polarity.duckdb")

    def pairs(text):
        return {x.word: x.contribution for x in scorer.explain(text).clues if x.is_phrase}

    assert pairs("cannot go wrong")["go wrong"] > 0 > pairs("go wrong")["go wrong"]
    assert "enjoy this" in pairs("enjoy this")
    assert "enjoy this" not in pairs("Nobody would enjoy this")
