"""`polarity train`, and how the classifiers live beside a build."""

import csv
import random
from pathlib import Path

import duckdb
import pytest

from polarity_rules.context import fitting
from polarity_rules.database.connection import open_database
from polarity_rules.database.results import check
from support import EXAMPLES, column, query, write_csv

PHRASES = EXAMPLES / "phrases.csv"
HEADER = ("text", "span_start", "span_end", "label")
WEIGHTS = "from polarity_rules.classifier_weights order by all"
LEXICON = "from contextual_lexicon order by all"
ARABIC = [
    ("الفندق جميل", "", "", "positive"),
    ("الغرفة نظيفة وجميلة", "", "", "positive"),
    ("الفندق ليس جميلا", "", "", "negative"),
    ("الغرفة ليست نظيفة", "", "", "negative"),
    ("الطعام سيء", "", "", "negative"),
    ("الطعام ليس سيء", "", "", "positive"),
]


def small_lexicon():
    words = [("good", "positive"), ("excellent", "positive"), ("injured", "negative")]
    return write_csv("words.csv", words, ("word", "polarity"))


def test_the_paper_has_15_and_13_features(trained_example):
    assert query(
        """
        select step, count(distinct feature) from polarity_rules.classifier_weights
        where method = 'paper' and feature != 'intercept' and step != 'subjectivity'
        group by all order by all
        """,
        trained_example,
    ) == [("polar", 15), ("polarity", 13)]


def test_row_order_changes_nothing_and_the_other_classifier_stays(polarity, trained):
    before = query(WEIGHTS), query(LEXICON)
    header, *rows = csv.reader(PHRASES.read_text("utf-8").splitlines())
    polarity("train", "--phrases", write_csv("reversed.csv", rows[::-1], header))
    assert (query(WEIGHTS), query(LEXICON)) == before


def test_the_lexicon_quotes_the_phrases(trained_example):
    assert query(
        """
        select prior_polarity, contextual_polarity, phrase, frequency, source
        from contextual_lexicon where word = 'damage' and pattern = 'prevent *'
        """,
        trained_example,
    ) == [("negative", "positive", "new barrier should prevent damage to the", 1, "classifier")]
    assert column("select sum(frequency) from contextual_lexicon", trained_example) == [236]


def test_without_a_classifier_the_lexicon_comes_from_the_rules(example):
    ((frequency, fired),) = query(
        """
        select (select sum(frequency) from contextual_lexicon), count(pattern) from clue_scores
        where word in (select entry from polarity_rules.rule_entries where kind = 'clue')
        """,
        example,
    )
    assert frequency == fired
    assert query(
        """
        select prior_polarity, contextual_polarity, phrase, source from contextual_lexicon
        where word = 'great' and pattern = 'not *'
        """,
        example,
    ) == [("positive", "negative", "not great", "rules")]


def test_mined_rules_are_used_and_dbt_gives_the_same_lexicon(polarity, built):
    rules = column("select count(*) from shifter_rules")[0]
    assert f"extended by {rules} mined rules" in polarity("train", "--phrases", PHRASES).out
    assert column("select count(rule_id) from polarity_rules.clue_features")[0] > 0
    described = """
        select column_name, data_type, comment from duckdb_columns()
        where table_name = 'contextual_lexicon'
    """
    before = query(LEXICON), query(described)
    polarity("build", "--select", "contextual_lexicon")
    assert (query(LEXICON), query(described)) == before


def test_a_new_lexicon_drops_the_classifiers_until_they_are_fitted_again(polarity, trained):
    assert "classifiers were dropped" in polarity("load", "--lexicon", small_lexicon()).err
    assert "Run `polarity train`" in polarity("evaluate", PHRASES, fails=True).err
    assert "dropped" not in polarity("train").err
    assert set(column("select word from contextual_lexicon")) == {"good", "excellent", "injured"}


@pytest.mark.parametrize("fixture", ["example", "trained_example"])
def test_the_lexicon_is_not_stale_for_want_of_the_branch_that_it_does_not_read(request, fixture):
    database = request.getfixturevalue(fixture)
    with open_database(database) as connection:
        assert check(connection, database, "contextual_lexicon") == []


def test_a_package_database_keeps_all_in_our_schema(polarity, trained_example):
    polarity("load", "--as-package")
    polarity("train", "--phrases", PHRASES)
    assert query("from polarity_rules.contextual_lexicon order by all") == query(
        LEXICON, trained_example
    )
    assert query("from information_schema.tables where table_schema = 'main'") == []
    assert "Wrote 236 clues" in polarity("classify", PHRASES, "--out", "out.csv").out


def test_a_new_language_drops_the_examples_too(polarity, trained):
    polarity("load", "--language", "ar")
    assert "has no clue classifier" in polarity("evaluate", PHRASES, fails=True).err


@pytest.mark.parametrize(
    ("option", "rows", "header", "message"),
    [
        ("--phrases", [("good", 0, 4, "positive")], HEADER, "is labelled negative"),
        ("--sentences", [("good", "subjective")], ("text", "label"), "no sentence is objective"),
    ],
)
def test_one_class_is_refused_and_nothing_is_published(polarity, option, rows, header, message):
    ran = polarity("train", option, write_csv("one.csv", rows, header), fails=True)
    assert "one.csv" in ran.err
    assert message in ran.err
    assert not Path("polarity.duckdb").exists()


def test_arabic_needs_a_lexicon_and_is_shown_as_typed(polarity):
    phrases = write_csv("ar.csv", ARABIC, HEADER)
    assert "--lexicon" in polarity("train", "--phrases", phrases, fails=True).err

    words = [("جميل", "positive"), ("نظيف", "positive"), ("سيء", "negative")]
    lexicon = write_csv("words.csv", words, ("word", "polarity"))
    assert "Arabic" in polarity("train", "--phrases", phrases, "--lexicon", lexicon).out
    texts = write_csv("new.csv", [("المكانُ نظيـــف وجميلٌ",), ("المكان ليس نظيفاً",)], ["text"])
    polarity("classify", texts, "--out", "out.parquet")
    assert query("from 'out.parquet'") == [
        ("1", 8, 15, "نظيـــف", "positive", "positive"),
        ("1", 16, 22, "وجميلٌ", "positive", "positive"),
        ("2", 11, 17, "نظيفاً", "positive", "negative"),
    ]


def test_with_no_lists_the_learned_words_and_mined_influencers_feed_the_features(polarity):
    # A language in which "yok" follows the word that it negates, and "cok" strengthens one.
    chance, reviews = random.Random(0), []
    words = {f"iyi{letter}": True for letter in "abcdefghijkl"}
    words |= {f"kotu{letter}": False for letter in "abcdefghijkl"}
    fillers = [f"sey{one}{other}" for one in "abcdefghij" for other in "abcdefghij"]
    for _ in range(4000):
        word = chance.choice(list(words))
        form, truth = chance.choices([("{}", 0.8), ("cok {}", 0.98), ("{} yok", 0.1)], [4, 1, 1])[0]
        is_positive = words[word] == (chance.random() < truth)
        before, after = chance.sample(fillers, 2)
        reviews.append((5 if is_positive else 1, f"{before} {form.format(word)}. {after}"))
    selection = "--select", "+shifter_rules", "--language", "other"
    polarity("build", write_csv("reviews.csv", reviews), *selection)
    rows = [("iyia", "positive"), ("cok kotua", "negative"), ("iyib yok", "negative")]
    phrases = [(text, "", "", label) for text, label in [*rows, ("yok iyic", "positive")]]
    polarity("train", "--phrases", write_csv("phrases.csv", phrases, HEADER))

    features = """
        select word, prior_polarity, intensifier_before_after, negation, listed_polarity
        from polarity_rules.clue_features where word ^@ 'iyi' or word ^@ 'kotu' order by 1
    """
    expected = [
        ("iyia", "positive", False, False, "positive"),
        ("iyib", "positive", False, True, "negative"),
        ("iyic", "positive", False, False, "positive"),
        ("kotua", "negative", True, False, "negative"),
    ]
    assert query(features) == expected
    polarity("build", "--select", "+shifter_rules", "--min-weight", 10**6)
    assert query("from shifter_rules") == []
    assert query(features) == expected


def test_fitting_is_not_held_to_the_loaders_memory(polarity, monkeypatch):
    limit, limits = "select current_setting('memory_limit')", []

    def fit_step(connection, *arguments):
        limits.extend(connection.execute(limit).fetchall())
        return fitting.fit_step(connection, *arguments)

    monkeypatch.setattr("polarity_rules.context.training.fit_step", fit_step)
    polarity("train", "--sentences", EXAMPLES / "sentences.csv")
    assert limits == duckdb.connect().execute(limit).fetchall()
