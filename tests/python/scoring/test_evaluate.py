import json
from pathlib import Path

from support import EXAMPLES, query, write_csv


def figures(ran):
    return {method.pop("method"): method for method in json.loads(ran.out)["methods"]}


def test_figures_on_a_file_worked_out_by_hand(polarity):
    polarity("build", write_csv("stored.csv", [(1, "not good at all")] * 2), "--min-weight", 1)
    before = Path("polarity.duckdb").read_bytes()
    positive = ["good", "not bad", "at all", "good at last"]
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
    }
    # The paper's `* at` flips "good at last", and nothing flips "not bad".
    assert [method["balanced_accuracy"] for method in found.values()] == [
        56.25,
        68.75,
        56.25,
        93.75,
    ]
    assert "overlaps" not in ran.err
    assert Path("polarity.duckdb").read_bytes() == before


def test_a_file_that_was_learned_from_is_called_out(polarity, built):
    assert "overlaps what was learned from" in polarity("evaluate", EXAMPLES / "reviews.csv").err


def test_with_no_file_a_fifth_is_held_out_and_only_the_figures_are_stored(polarity, built):
    rules = query("from shifter_rules order by all")

    ran = polarity("evaluate", "--json")

    accuracy = {method: row["balanced_accuracy"] for method, row in figures(ran).items()}
    assert accuracy["lexicon alone"] < accuracy["learned words, no rules"] < accuracy["everything"]
    assert dict(query("select method, balanced_accuracy from held_out_accuracy")) == accuracy
    ((rated,),) = query("select count(*) from reviews where stars != 3")
    assert abs(json.loads(ran.out)["review_count"] - rated / 5) < 2
    assert query("from shifter_rules order by all") == rules


def test_held_out_reviews_teach_nothing(polarity):
    # Each word is in two reviews, so it is learned only if both are learned from.
    rows = [(5 if i % 2 else 1, f"word{i} and {copy}") for i in range(40) for copy in ("a", "the")]
    polarity("load", write_csv("a.csv", rows), "--lexicon", "none")
    assert figures(polarity("evaluate", "--json"))["everything"]["no_verdict"] == 100


def test_too_few_reviews_to_hold_out(polarity):
    polarity("load", write_csv("a.csv", [(5, "good"), (1, "bad")]))
    assert "Give a FILE" in polarity("evaluate", fails=True).err
