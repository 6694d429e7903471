"""With no lexicon, a rare inflection takes the weight of its stem."""

import pytest

from made_up import GERMAN, reviews
from polarity_rules import Scorer
from support import query, run_polarity, write_csv

# Each is in one text, too few to learn from. "schlechtes" is in none.
RARE = [(1, "ein langweiliges Buch"), (5, "ein spannendes Buch"), (5, "ein schnelles Gerät")]


@pytest.fixture(scope="module")
def database(shared_dbt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stems")
    file = write_csv(folder / "reviews.csv", [*reviews(GERMAN, 2000), *RARE])
    vetoes = [("veto", word, "", "A name") for word in ("schnelles", "stabiles")]
    overrides = write_csv(folder / "o.csv", vetoes, ("action", "entry", "polarity", "reason"))
    database = folder / "german.duckdb"
    run_polarity("build", file, "--language", "de", "--overrides", overrides, "--db", database)
    return database


def test_a_form_that_was_never_seen_is_scored_and_shown_as_typed(database):
    found = Scorer(database).explain("Schlechtes")
    assert (found.label, [clue.word for clue in found.clues]) == ("negative", ["Schlechtes"])


@pytest.mark.parametrize("word", ["schnelles", "stabiles"])
def test_a_vetoed_form_weighs_nothing_whether_or_not_a_review_has_it(database, word):
    scorer = Scorer(database)
    assert scorer.score(word).label == "unknown"
    assert scorer.score(word.removesuffix("s") + "r").label == "positive"


def test_a_saved_model_scores_rare_forms_as_the_database_does_without_holding_them(
    database, tmp_path
):
    run_polarity("model", "save", tmp_path / "model.csv", "--db", database)
    stored = query(
        "select text, score, label from reviews join review_scores using (review_key) "
        "where text like 'ein %' order by text",
        database,
    )
    found = Scorer(tmp_path / "model.csv").score([text for text, *_ in stored])

    assert [(each.score, each.label) for each in found] == [row[1:] for row in stored]
    assert [label for *_, label in stored[::2]] == ["negative", "positive"]
    assert "langweiliges" not in (tmp_path / "model.csv").read_text("utf-8")


def test_a_diff_lists_stems(database, example):
    assert "Stems: " in run_polarity("model", "diff", example, database).out


def test_a_language_with_a_lexicon_has_no_stems(example):
    assert query("from polarity_rules.model_entries where kind = 'stem'", example) == []
