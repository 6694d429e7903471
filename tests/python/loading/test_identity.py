"""Which rows are new, which are already stored, and which replace a stored review."""

from unittest import mock

import pytest

from polarity_rules.tokenizing.encoder import Encoder
from support import column, query, write_csv

WITH_ID = ("review_id", "stars", "text")
LONG = "The lid cracked in the second week, and the one they sent in its place cracked on day one."


def texts():
    return sorted(column("select text from reviews"))


def test_loading_twice_changes_nothing_and_identical_reviews_both_stay(polarity):
    write_csv("a.csv", [(5, "Great app"), (5, "Great app"), (1, "Awful")])
    polarity("load", "a.csv")
    stored = [
        query(f"from {table} order by all") for table in ("reviews", "polarity_rules.settings")
    ]

    assert "3 rows = 0 loaded + 3 already present + 0 rejected" in polarity("load", "a.csv").out

    assert texts() == ["Awful", "Great app", "Great app"]
    assert stored == [
        query(f"from {table} order by all") for table in ("reviews", "polarity_rules.settings")
    ]


def test_a_later_export_adds_only_its_new_rows(polarity):
    rows = [(5, "Great app"), (1, "Awful"), (4, "Fine")]
    polarity("load", write_csv("june.csv", rows))
    polarity("load", write_csv("july.csv", [(5, "Great app"), (2, "Slow"), *reversed(rows)]))
    assert texts() == ["Awful", "Fine", "Great app", "Great app", "Slow"]


def test_in_an_unrelated_file_a_short_review_is_anothers_and_a_long_one_is_not(polarity):
    polarity("load", write_csv("a.csv", [(5, "Great"), (1, LONG), (1, "a"), (1, "b"), (1, "c")]))
    polarity("load", write_csv("b.csv", [(5, "Great"), (1, LONG), (1, "d"), (1, "e"), (1, "f")]))
    assert texts() == ["Great", "Great", LONG, *"abcdef"]
    assert column("select count(distinct review_id) from reviews") == [9]


def test_a_reviews_own_id_replaces_it_with_its_tokens(polarity):
    polarity("load", write_csv("a.csv", [("r-a", 5, "Love it"), ("r-b", 4, "Fine")], WITH_ID))
    out = polarity("load", write_csv("b.csv", [("r-a", 1, "It broke at once")], WITH_ID)).out

    assert "1 loaded (1 as edits)" in out
    assert query(
        "select review_id, reviews.stars, len(tokens) from reviews "
        "join polarity_rules.review_tokens using (review_key) order by 1"
    ) == [("r-a", 1, 4), ("r-b", 4, 1)]


def test_copies_and_edits_have_the_tokens_of_their_own_text(polarity):
    first = [("r-a", 5, "one"), ("r-b", 5, "two words"), ("r-c", 5, "and three words")]
    copy, edit_to_a_copy, edit = ("r-d", 5, "one"), ("r-b", 5, "one"), ("r-c", 5, "now it has four")
    last_edit = ("r-d", 5, "and last of all five")
    files = {"a.csv": first, "b.csv": [copy, edit_to_a_copy, edit], "c.csv": [last_edit]}

    polarity("load", *(write_csv(name, rows, WITH_ID) for name, rows in files.items()))

    assert query(
        "select review_id, len(tokens) from reviews "
        "full join polarity_rules.review_tokens using (review_key) order by 1"
    ) == [("r-a", 1), ("r-b", 1), ("r-c", 4), ("r-d", 5)]


def test_only_the_new_rows_of_a_later_export_are_tokenized(polarity):
    rows = [(5, "Great app"), (1, LONG)]
    polarity("load", write_csv("june.csv", rows))

    with mock.patch.object(Encoder, "encode", autospec=True, side_effect=Encoder.encode) as encode:
        polarity("load", write_csv("july.csv", [*rows, (2, "Slow")]))

    assert [call.args[1].to_pylist() for call in encode.call_args_list] == [["Slow"]]


def test_different_own_ids_are_different_reviews(polarity):
    polarity("load", write_csv("a.csv", [("r-a", 1, LONG)], WITH_ID))
    polarity("load", write_csv("b.csv", [("r-b", 1, LONG)], WITH_ID))
    assert texts() == [LONG, LONG]


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("review_id", [1, 2], [1, 2]),
        ("review_id", [20001, 20002], [20001, 20002]),
        ("review_id", ["r-a", "r-b"], ["r-a", "r-a"]),
        ("id", ["B00X", "B00Y"], ["B00X", "B00Y"]),
    ],
    ids=["row numbers", "row numbers of a later page", "repeated", "perhaps a product's"],
)
def test_ids_that_merely_collide_cost_no_review(polarity, name, first, second):
    for file, ids, words in (("a.csv", first, "ab"), ("b.csv", second, "cd")):
        polarity(
            "load", write_csv(file, zip(ids, "55", words, strict=True), (name, "stars", "text"))
        )
    assert texts() == list("abcd")
    assert column("select count(distinct review_id) from reviews") == [4]


def test_one_id_under_two_products_is_two_reviews(polarity):
    for product in ("kettle", "toaster"):
        polarity("load", write_csv("a.csv", [("r-a", 5, product, product)], (*WITH_ID, "product")))
    assert "1 already present" in polarity("load", "a.csv").out
    assert texts() == ["kettle", "toaster"]


def test_a_kept_column_can_be_asked_for_later(polarity):
    write_csv("a.csv", [(5, "Good", "2.1")], ("stars", "text", "version"))
    polarity("load", "a.csv")
    polarity("load", "a.csv", "--keep-column", "version")
    assert column("select extra ->> 'version' from reviews") == ["2.1"]
