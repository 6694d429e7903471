"""`polarity classify` and `polarity evaluate` on labelled files."""

import json
from collections import Counter
from pathlib import Path

from polarity_rules.context.evaluation import ClassFigures, figures
from support import EXAMPLES, query, write_csv


def texts(*lines):
    return write_csv("texts.csv", enumerate(lines), ("sentence_id", "text"))


def test_clues_have_offsets_into_the_typed_text(polarity, trained):
    before = Path(trained).read_bytes()
    file = texts("👍🏽 The tea &amp; cake were EXCELLENT.", "", "The bed was not good.")
    polarity("classify", file, "--level", "clue", "--out", "out.parquet")
    assert query("from 'out.parquet'") == [
        ("0", 27, 36, "EXCELLENT", "positive", "positive"),
        ("2", 16, 20, "good", "positive", "negative"),
    ]
    assert Path(trained).read_bytes() == before


def test_text_without_words_gives_no_clues(polarity, trained):
    assert "Wrote 0 clues" in polarity("classify", texts("..."), "--out", "out.csv").out


def test_a_sentence_is_judged_alike_in_any_batch(polarity, trained, monkeypatch):
    monkeypatch.setattr("polarity_rules.context.workspace._BATCH_CHARACTERS", 40)
    file = texts("I love this wonderful film!", "The train leaves at nine from platform two.", "")
    polarity("classify", file, "--level", "sentence", "--out", "out.parquet")
    assert query("from 'out.parquet'") == [
        ("0", "subjective"),
        ("1", "objective"),
        ("2", "objective"),
    ]


def test_an_untrained_database_names_the_command(polarity, built):
    ran = polarity("classify", texts("a"), "--level", "sentence", "--out", "o.csv", fails=True)
    assert "polarity train --sentences" in ran.err


def test_each_step_is_measured_alone_and_chained(polarity, trained):
    rows = [
        ("It was good.", "", "", "positive"),
        ("It was not good.", 7, 15, "negative"),
        ("It was awful.", 7, 12, "negative"),
        ("They met on Liberty Road.", "", "", "neutral"),
    ]
    file = write_csv("held.csv", rows, ("text", "span_start", "span_end", "label"))
    result = json.loads(polarity("evaluate", file, "--json").out)
    found = {(m["step"], m["method"]): (m["count"], m["accuracy"]) for m in result["methods"]}
    assert {method for _, method in found} == {"prior", "lists", "wt", "wt_pp", "paper", "default"}
    assert found["polar", "prior"] == (4, 75)
    assert found["polarity", "prior"] == (3, 66.67)
    assert found["chained", "prior"] == (4, 50)
    assert found["chained", "default"] == (4, 100)
    assert result["overlap"] == 0


def test_overlap_with_the_training_data_is_told(polarity, trained):
    ran = polarity("evaluate", EXAMPLES / "sentences.csv")
    assert "140 of its 140 sentences were trained on" in ran.err
    assert ran.out.splitlines()[2].split()[:4] == ["always_subjective", "50.00", "33.33", "66.67"]


def test_polarity_labels_without_spans_are_reviews(polarity, built):
    file = write_csv("rated.csv", [("great", "positive"), ("awful", "negative")], ("text", "label"))
    assert json.loads(polarity("evaluate", file, "--json").out)["review_count"] == 2


def test_figures_from_a_confusion_matrix():
    confusion = Counter(
        {("positive", "positive"): 3, ("negative", "positive"): 1, ("negative", "negative"): 1}
    )
    result = figures("chained", "default", confusion)
    assert (result.accuracy, result.macro_f) == (80, 76.19)
    assert result.classes["positive"] == ClassFigures(75, 100, 85.71)
    assert result.classes["neutral"] == ClassFigures(None, None, None)
