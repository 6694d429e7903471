"""What is learned, on made-up corpora whose truth is known and on the example."""

import random
from pathlib import Path

import pytest

from polarity_rules import Scorer
from polarity_rules.database.connection import open_database
from polarity_rules.project.renderer import Renderer
from support import EXAMPLES, column, query, run_polarity, write_csv

POSITIVE = ["great", "lovely", "excellent", "nice", "perfect", "sturdy"]
NEGATIVE = ["awful", "terrible", "poor", "ugly", "bad", "laggy"]
FILLER = ["the", "kettle", "lid", "was", "it", "today", "a", "box", "handle", "is"]
TABLES = ("variation_rules", "shifter_rules", "word_polarities")


def made_up_reviews():
    """`zorp` reverses any word, and `formerly` a positive one. VADER has neither, nor `sturdy`."""
    chance = random.Random(0)
    for _ in range(1500):
        happy = chance.random() < 0.6
        own, other = (POSITIVE, NEGATIVE) if happy else (NEGATIVE, POSITIVE)
        phrase = chance.choices(
            [
                chance.choice(own),
                f"zorp {chance.choice(other[:-1])}",
                chance.choice(own) if happy else f"formerly {chance.choice(other[:-1])}",
                f"{chance.choice(own)} {chance.choice(own)} {chance.choice(other)}",
                "🦄" if happy else "🦨",
            ],
            [12, 3, 2, 1, 1],
        )[0]
        words = [*chance.sample(FILLER, 3), phrase, *chance.sample(FILLER, 2)]
        yield 5 if happy else 1, " ".join(words)
    yield 1, " ".join(f"blip {word}" for word in POSITIVE * 30)
    yield 5, "formerly great " * 5000
    yield from [(1, "blip great"), (1, "blip nice"), (1, "blip lovely"), (5, "blip nice")]


@pytest.fixture(scope="module")
def made_up(shared_dbt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("made_up")
    file = write_csv(folder / "reviews.csv", made_up_reviews())
    run_polarity("build", file, "--db", folder / "made_up.duckdb")
    return folder / "made_up.duckdb"


def test_exactly_the_planted_shifters_are_confirmed(made_up):
    assert query(
        "select prior_polarity, pattern, kind from shifter_rules order by all", made_up
    ) == [
        ("negative", "zorp *", "general"),
        ("positive", "formerly *", "negative"),
        ("positive", "zorp *", "general"),
    ]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("sturdy", "positive"),
        ("zorp sturdy", "negative"),
        ("zorp laggy", "positive"),
        ("zorp superb", "negative"),
        ("zorp so superb", "negative"),
        ("zorp, superb", "positive"),
        ("not very sturdy", "negative"),
        ("🦄", "positive"),
        ("🦨", "negative"),
        ("zorp 🦨 great", "negative"),
        ("the of and", "unknown"),
    ],
)
def test_rules_reach_learned_and_unseen_words(made_up, text, label):
    assert Scorer(made_up).score(text).label == label


def test_with_no_lexicon_words_and_rules_come_from_the_ratings(polarity, made_up):
    polarity("build", made_up.with_name("reviews.csv"), "--lexicon", "none", "--language", "other")
    learned = dict(
        query("select word, prior_polarity from word_polarities where source = 'learned'")
    )
    assert {learned[word] for word in POSITIVE} == {"positive"}
    assert {learned[word] for word in NEGATIVE} == {"negative"}
    assert column("select count(*) from shifter_rules where pattern = 'zorp *'") == [2]


def test_arabic_learns_with_no_lexicon_and_explains_as_typed(polarity):
    polarity("build", EXAMPLES / "reviews_ar.csv")
    with Scorer("polarity.duckdb") as scorer:
        assert [score.label for score in scorer.score(["ممتـــاز", "مش ممتاز"])] == [
            "positive",
            "negative",
        ]
        assert scorer.score("وممتـــاز").explanation.startswith("وممتـــاز +")


def test_a_rules_figures_follow_from_its_counts(example):
    assert column(
        """
        select bool_and(
            abs(confidence - flips / support) < 1e-3 and abs(lift - flips / expected_flips) < 1e-3
            and abs(
                effect - ln((flips + 6 * e) / (support - flips + 6 - 6 * e)) + ln(e / (1 - e))
            ) < 1e-3
        )
        from (select *, expected_flips / support as e from shifter_rules)
        """,
        example,
    ) == [True]


def test_a_words_weight_follows_from_its_counts(example):
    assert column(
        """
        select bool_and(
            abs(weight - counted_weight - 0.5 * lexicon_weight - correction) < 1e-3
            and abs(
                counted_weight - ln((positive_count + 3 * p) / (negative_count + 3 - 3 * p))
            ) < 1e-3
        )
        from (select *, 1 / (1 + exp(-lexicon_weight)) as p from word_polarities)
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


def test_results_do_not_depend_on_row_order_or_threads(polarity, example):
    header, *rows = (EXAMPLES / "reviews.csv").read_text("utf-8").splitlines(keepends=True)
    random.Random(0).shuffle(rows)
    with Path("shuffled.csv").open("w", encoding="utf-8") as file:
        file.writelines([header, *rows])
    polarity("load", "shuffled.csv")

    with open_database(Path("polarity.duckdb")) as connection:
        connection.execute("set threads = 7")
        connection.execute("set search_path = 'memory.main,polarity.polarity_rules,polarity.main'")
        Renderer(connection).build([*TABLES, "review_scores"])
        for sql in (
            *(f"from {table}" for table in TABLES),
            "select review_id, score from review_scores",
        ):
            ordered = f"{sql} order by all"
            assert connection.execute(ordered).fetchall() == query(ordered, example)


@pytest.mark.parametrize("stars", [5, ""], ids=["one polarity", "unrated"])
def test_with_nothing_to_learn_from_the_lexicon_and_negators_still_score(polarity, stars):
    write_csv(
        "a.csv", [(stars, text) for text in ("good", "not good", "never had a problem", "hm")]
    )
    assert "Nothing was learned" in polarity("build", "a.csv").err
    assert column("select label from review_scores order by review_key") == [
        "positive",
        "negative",
        "positive",
        "unknown",
    ]
    assert column("from shifter_rules") == []
    assert "Nothing was learned" in polarity("explain", "not bad").err
