"""Columns and headers are found by what they hold."""

import csv
import io
import re
import tomllib
from pathlib import Path

import pytest

from polarity_rules.errors import PolarityError

EXPORTS = tomllib.loads(Path(__file__).with_name("exports.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_needs_no_options(load, name):
    expected = dict(EXPORTS[name])
    loaded = load(expected.pop("file"), ratings="optional")
    (summary,) = loaded.file.column_summary
    assert dict(re.findall(r"(text|rating|date|product) '([^']*)'", summary)) == expected
    assert set(loaded.rejects.values()) <= {"no text"}
    assert all(loaded["reviewed_at"]) == ("date" in expected)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("title", [[], [["Customer feedback"]], [["Reviews", "", ""], []]])
def test_a_title_with_a_known_name_is_not_the_header(load, separator, title):
    rows = [
        ["Wer", "Wie", "Was"],
        ["Ann", 5, "Schnell, gut und billig"],
        ["Bo", 2, "Es kam zu spät"],
    ]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(title + rows)
    assert load(out.getvalue()).reviews == [tuple(row[1:]) for row in rows[1:]]


def test_a_header_is_not_looked_for_inside_a_text(load):
    text = "Here is my own table:\n" + "stars;text\n5;good\n1;bad\n" * 60
    assert load(f'Wer,Was\nAnn,"{text}"\n', ratings="optional")["text"] == [text]


def test_an_answer_is_not_the_header_of_a_single_column(load):
    answers = ["Too slow", "Price", "The venue", "Content", "Nothing at all"]
    assert load("\n".join(["Antwort", *answers]), ratings="optional")["text"] == answers


@pytest.mark.parametrize(
    "content",
    ["5,Boils fast and looks good\n1,It leaks at the base\n", "It boils fast.\nIt leaks.\n"],
)
def test_the_first_review_is_not_lost_as_a_header(load, content):
    with pytest.raises(PolarityError, match="Add a header"):
        load(content, ratings="optional")


def test_two_open_questions_are_not_chosen_between(load):
    content = "What was good?,What was bad?\nThe crew were kind,The seat was hard\n"
    with pytest.raises(PolarityError, match="repeat it to join"):
        load(content, ratings="optional")


def test_what_was_guessed_or_left_is_said(load):
    loaded = load(
        "Wie,Comment,Wishes\n5,Good,More colours would be nice\n2,It leaks,Make it last longer\n"
    )
    assert "'Wie' was taken for the rating" in loaded.notes
    assert "prose in 'Wishes' was not read" in loaded.notes


@pytest.mark.parametrize("last", ["12,", "3.25,", "#REF!,It is loud at night"])
def test_a_total_or_one_bad_cell_does_not_hide_a_scale(load, last):
    rows = "5,It boils fast\n2,The lid broke off\n4,Needs a longer cable\n1,It leaks a lot\n"
    assert load(f"Wie,Was\n{rows}{last}\n")["stars"] == [5, 2, 4, 1, None]


def test_flags_are_never_the_text(load):
    with pytest.raises(PolarityError, match="no text column"):
        load("stars,review\n5,TRUE\n1,FALSE\n")


def test_a_text_column_that_starts_far_down_is_found(load):
    content = "stars,comment,review\n" + "5,,\n" * 70_000 + "1,,It leaks\n"
    assert load(content).reviews == [(1, "It leaks")]
