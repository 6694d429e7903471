"""`polarity evaluate` on rated reviews."""

import json
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import pytest

from polarity_rules import Scorer
from polarity_rules.scoring.accuracy import Measurement
from polarity_rules.scoring.model import open_model
from support import EXAMPLES, change, column, query, write_csv

REVIEWS = EXAMPLES / "reviews.csv"


def figures(ran):
    return {method.pop("method"): method for method in json.loads(ran.out)["methods"]}


def measured(model, rows):
    stars, texts = zip(*rows, strict=True)
    with duckdb.connect() as connection:
        measurement = Measurement(connection, pa.table({"stars": stars, "text": texts}), model)
        return measurement.figures()[-1]


def test_figures_on_a_file_worked_out_by_hand(polarity, dbt):
    polarity("load", write_csv("stored.csv", [(1, "not good at all"), (1, "not good at last")]))
    polarity("build", "--min-weight", 1, "--select", "+weight_entries")
    before = Path("polarity.duckdb").read_bytes()
    positive = ["good", "not bad", "at all", "good at first"]
    write_csv(
        "new.csv", [*((5, text) for text in positive), (1, "not good"), (2, "bad"), (3, "good")]
    )

    ran = polarity("evaluate", "new.csv", "--json")

    found = figures(ran)
    assert found["lexicon alone"] == {
        "balanced_accuracy": 56.25,
        "positive_precision": 66.67,
        "positive_recall": 50,
        "negative_precision": 50,
        "negative_recall": 50,
        "no_verdict": 16.67,
        "neutral_or_unknown": None,
        "calibration_error": None,
    }
    # The paper's `* at` flips "good at first", and nothing flips "not bad".
    assert [each["balanced_accuracy"] for each in found.values()] == [56.25, 68.75, 56.25, 93.75]
    assert found["everything"]["neutral_or_unknown"] == 16.67
    assert "overlaps" not in ran.err
    assert Path("polarity.duckdb").read_bytes() == before
    assert not list(dbt.scratch.glob("*/*.duckdb"))


def test_the_figures_are_those_of_the_scorers_own_verdicts(example):
    rows = query("select any_value(stars), text from reviews where stars != 3 group by 2", example)
    verdicts = Scorer(example).score([text for _, text in rows])
    is_positive = np.array([stars > 3 for stars, _ in rows])
    probability = np.array([each.probability for each in verdicts])
    weight = 0.5 / np.where(is_positive, is_positive.sum(), (~is_positive).sum())
    gaps = np.bincount(
        np.minimum(probability * 10, 9).astype(int), weight * (is_positive - probability)
    )
    is_right = np.sign([each.score for each in verdicts]) * (2 * is_positive - 1) / 2 + 0.5

    found = measured(open_model(example), rows)

    assert found.balanced_accuracy == pytest.approx(100 * weight @ is_right, abs=0.01)
    assert found.calibration_error == pytest.approx(100 * abs(gaps).sum(), abs=0.01)


def test_copies_share_one_texts_weight():
    model = open_model(None)
    rows = [(5, "good"), (5, "bad"), (1, "awful")]
    assert measured(model, [*rows, *[(4, "GOOD!")] * 50]) == measured(model, rows)
    assert measured(model, [*rows, (1, "bad")]).positive_recall == 66.67


def test_one_class_gives_the_figures_that_it_can():
    found = measured(open_model(None), [(5, "good"), (5, "bad")])
    assert found.positive_recall == 50
    assert found.balanced_accuracy is found.negative_recall is found.calibration_error is None


def test_a_saved_model_gives_the_databases_figures_and_needs_no_database(polarity, built):
    ran = polarity("evaluate", REVIEWS, "--json")
    assert "overlaps what was learned from" in ran.err
    expected = {name: figures(ran)[name] for name in ("lexicon alone", "everything")}
    polarity("model", "save", "model.csv")

    stored = polarity("evaluate", "--model", "model.csv", "--json")
    assert (figures(stored), query("from held_out_accuracy")) == (expected, [])
    assert "flatter the figures" in stored.err

    Path(built).unlink()
    assert figures(polarity("evaluate", REVIEWS, "--model", "model.csv", "--json")) == expected
    assert "calibration error" in polarity("evaluate", REVIEWS, "--model", "model.csv").out


def test_with_no_file_a_fifth_is_held_out_and_only_the_figures_are_stored(polarity, built):
    before = query("from shifter_rules order by all"), query("from reviews order by all")

    ran = polarity("evaluate", "--json")

    accuracy = {method: row["balanced_accuracy"] for method, row in figures(ran).items()}
    assert accuracy["lexicon alone"] < accuracy["learned words, no rules"] < accuracy["everything"]
    assert dict(query("select method, balanced_accuracy from held_out_accuracy")) == accuracy
    (rated,) = column("select count(distinct text) from reviews where stars != 3")
    assert abs(json.loads(ran.out)["review_count"] - rated / 5) < 2
    assert (query("from shifter_rules order by all"), query("from reviews order by all")) == before


def test_no_copy_of_a_held_out_text_teaches_anything(polarity):
    # Each word is in three texts, the fewest that teach, so one that is held out is never learned.
    words = [f"word{one}{other}" for one in "abcdef" for other in "klmnop"]
    rows = [
        (f"{i}{filler}{copy}", 5 if i % 2 else 1, f"{word} {filler}{copy}")
        for i, word in enumerate(words)
        for filler in "123"
        for copy in ("", "!", "!!", "?")
    ]
    file = write_csv("a.csv", rows, ("review_id", "stars", "text"))
    polarity("load", file, "--lexicon", "none", "--as-package")
    ran = polarity("evaluate", "--json")
    assert json.loads(ran.out)["review_count"] == 20
    assert figures(ran)["everything"]["no_verdict"] == 100


def test_it_learns_with_the_vars_of_the_last_build(polarity, built):
    variables = json.dumps({"polarity_use_rules": False})
    change(f"update polarity_rules.build_stamps set variables = '{variables}'")
    found = figures(polarity("evaluate", "--json"))
    assert found["everything"] == found["learned words, no rules"]


def test_too_few_texts_to_hold_out(polarity):
    polarity("load", write_csv("a.csv", [(5, f"good{'!' * n}") for n in range(9)] + [(1, "bad")]))
    assert "Give a FILE" in polarity("evaluate", fails=True).err
