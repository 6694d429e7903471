"""Which rows are new, which are already stored, and which replace a stored review."""

from pathlib import Path
from random import Random

import pytest

from support import change, column, query, write_csv

WITH_ID = ("review_id", "stars", "text")
DATED = ("review_id", "date", "stars", "text")
EIGHT = [(f"r{n}", f"2024-01-1{n}", n % 4 + 1, f"Text {n}") for n in range(1, 9)]
LONG = "The lid cracked in the second week, and the one they sent in its place cracked on day one."


def texts():
    return sorted(column("select text from reviews"))


def history():
    return sorted(column("select text from review_history"))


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


@pytest.mark.parametrize("step", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.parametrize("name", ["june.csv", "july.csv"])
def test_a_rolling_export_loses_no_short_review_to_one_that_dropped_out(polarity, step, name):
    rows = [(5, "Good" if number % 2 else f"{LONG} {number}") for number in range(41)]
    polarity("load", write_csv("june.csv", rows[:31][::step]))
    polarity("load", write_csv(name, rows[11:][::step]))
    assert texts() == sorted(text for _, text in rows)


@pytest.mark.parametrize("step", [1, -1], ids=["oldest first", "newest first"])
@pytest.mark.parametrize("name", ["june.csv", "july.csv"])
@pytest.mark.parametrize("text", [LONG, "Text"], ids=["long", "short"])
@pytest.mark.parametrize("staying", [0, 1])
def test_a_new_short_review_is_not_the_one_at_the_very_edge(polarity, step, name, text, staying):
    others = [(5, f"{text} {number}") for number in range(8)]
    rows = [others[0], *[(3, "ok")] * (1 + staying), *others[1:7], (3, "ok"), others[7]]
    polarity("load", write_csv("june.csv", rows[:-2][::step]))
    for _ in range(2):
        polarity("load", write_csv(name, rows[2:][::step]))
        assert texts() == sorted(text for _, text in rows)


def test_an_export_in_another_order_doubles_nothing(polarity):
    rows = [(3, "ok"), *((5, f"{LONG} {number}") for number in range(6))]
    polarity("load", write_csv("a.csv", rows))
    polarity("load", write_csv("b.csv", rows[::-1]))
    assert len(texts()) == len(rows)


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
        "select review_id, reviews.stars, len(terms) from reviews "
        "join polarity_rules.review_tokens using (review_key) order by 1"
    ) == [("r-a", 1, 4), ("r-b", 4, 1)]


def test_copies_and_edits_have_the_tokens_of_their_own_text(polarity):
    first = [("r-a", 5, "one"), ("r-b", 5, "two words"), ("r-c", 5, "and three words")]
    copy, edit_to_a_copy, edit = ("r-d", 5, "one"), ("r-b", 5, "one"), ("r-c", 5, "now it has four")
    last_edit = ("r-d", 5, "and last of all five")
    files = {"a.csv": first, "b.csv": [copy, edit_to_a_copy, edit], "c.csv": [last_edit]}

    polarity("load", *(write_csv(name, rows, WITH_ID) for name, rows in files.items()))

    assert query(
        "select review_id, len(terms) from reviews "
        "full join polarity_rules.review_tokens using (review_key) order by 1"
    ) == [("r-a", 1), ("r-b", 1), ("r-c", 4), ("r-d", 5)]


def test_only_the_new_rows_of_a_later_export_are_tokenized(polarity):
    rows = [(5, "Great app"), (1, LONG)]
    polarity("load", write_csv("june.csv", rows))
    change("update polarity_rules.review_tokens set text_key = 0")

    polarity("load", write_csv("july.csv", [*rows, (2, "Slow")]))

    again = "select text from reviews join polarity_rules.review_tokens using (review_key)"
    assert column(f"{again} where text_key != 0") == ["Slow"]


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


def test_the_later_date_wins_in_any_order_and_removing_it_brings_the_other_back(polarity):
    old = write_csv("old.csv", [("r1", "2024-01-01", 1, "It leaked")], DATED)
    new = write_csv("new.csv", [("r1", "2024-03-01", 5, "Replaced")], DATED)
    for loads in ([[old], [new]], [[new], [old]], [[old, new]], [[new, old]]):
        for files in loads:
            polarity("load", *files)
        assert query("select review_id, stars, text from reviews") == [("r1", 5, "Replaced")]
        assert query("select review_id, stars, text, parse_filename(file) from review_history") == [
            ("r1", 1, "It leaked", "old.csv")
        ]
        assert "Put 1 review back" in polarity("remove", new).out
        assert query("select review_id, stars, text from reviews") == [("r1", 1, "It leaked")]
        assert history() == []
        Path("polarity.duckdb").unlink()


def test_an_older_export_under_the_same_name_undoes_no_edit(polarity):
    for row in (("2024-03-01", 5, "Replaced"), ("2024-01-01", 1, "It leaked")):
        polarity("load", write_csv("a.csv", [("r1", *row)], DATED))
    assert (texts(), history()) == (["Replaced"], ["It leaked"])


def test_without_dates_the_later_load_wins_but_not_by_being_repeated(polarity):
    for file, text in (("a.csv", "first"), ("b.csv", "second"), ("a.csv", "first")):
        polarity("load", write_csv(file, [("r1", 5, text, "x")], (*WITH_ID, "note")))
    polarity("load", "a.csv", "--keep-column", "note")
    assert (texts(), history()) == (["second"], ["first"])
    for text in ("third", "first"):
        polarity("load", write_csv("a.csv", [("r1", 5, text)], WITH_ID))
    assert (texts(), history()) == (["first"], ["second", "third"])


def test_an_edited_text_gets_a_key_that_no_review_had(polarity):
    keys = []
    for file, stars, text in (("a", 5, "one"), ("b", 4, "one"), ("c", 4, "two")):
        polarity("load", write_csv(f"{file}.csv", [("r1", stars, text)], WITH_ID))
        keys += column("select review_key from reviews")
    polarity("remove", "c.csv")
    keys += column("select review_key from reviews")
    assert keys[0] == keys[1] < keys[2] < keys[3]


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_file_with_fewer_columns_blanks_nothing_in_either_order(polarity, with_ids):
    first = not with_ids
    full = write_csv("full.csv", [row[first:] for row in EIGHT], DATED[first:])
    bare = write_csv("bare.csv", [row[::3][first:] for row in EIGHT], DATED[::3][first:])
    for files in ([full, bare], [bare, full]):
        for file in files:
            polarity("load", file)
        assert query("select count(*), count(stars), count(reviewed_at) from reviews") == [(8,) * 3]
        assert history() == []
        polarity("remove", full)
        assert query("select count(*), count(stars), count(reviewed_at) from reviews") == [
            (8, 0, 0)
        ]
        Path("polarity.duckdb").unlink()


def test_kept_columns_add_up_and_an_empty_one_blanks_nothing(polarity):
    header = (*WITH_ID, "country", 'a "b".c')
    write_csv("a.csv", [("r1", 5, "Good", "DE", "1")], header)
    write_csv("b.csv", [("r1", 5, "Good", "", "2")], header)
    polarity("load", "a.csv", "--keep-column", "country")
    polarity("load", "a.csv", "--keep-column", header[4])
    attributes = "select name, value from review_attributes order by 1"
    assert (query(attributes), history()) == ([(header[4], "1"), ("country", "DE")], [])
    polarity("load", "b.csv", "--keep-column", "country", "--keep-column", header[4])
    assert (query(attributes), history()) == ([(header[4], "2"), ("country", "DE")], ["Good"])


def test_two_shops_keep_their_own_numbering_through_later_exports(polarity):
    other = [(id_, day, stars, f"Toaster {id_}") for id_, day, stars, _ in EIGHT]
    other[0] = EIGHT[0]
    polarity("load", write_csv("a.csv", EIGHT, DATED))
    assert "6 whose id a different" in polarity("load", write_csv("b1.csv", other[:6], DATED)).err
    other[1] = ("r2", "2025-01-01", 5, "Toaster mended")
    polarity("load", write_csv("b2.csv", other, DATED))
    assert (len(texts()), history()) == (16, ["Toaster r2"])
    # Either shop's r3 could be meant.
    polarity("load", write_csv("c.csv", [("r3", "2025-01-01", 5, "Whose?")], DATED))
    assert query("select count(*), count(distinct review_id) from reviews") == [(17, 17)]


def test_long_ids_are_edits_however_many(polarity):
    for file in "ab":
        rows = [(f"gp:AOqpTO{n}Zx9", 5, f"{file} {n}") for n in range(5)]
        polarity("load", write_csv(f"{file}.csv", rows, WITH_ID))
    assert texts() == [f"b {n}" for n in range(5)]


def test_one_file_may_repeat_a_row_or_hold_two_versions(polarity):
    rows = [("r2", "2024-05-01", 5, "Mended"), *EIGHT, EIGHT[0]]
    for _ in range(2):
        polarity("load", write_csv("a.csv", rows, DATED))
        assert column("select review_id from reviews order by 1") == [row[0] for row in EIGHT]
        assert history() == ["Text 2"]


@pytest.mark.parametrize("mangled", ["N/A", "#NAME?", "1.23457E+11"])
def test_what_stands_for_a_missing_id_joins_no_reviews(polarity, mangled):
    rows = [*EIGHT, (mangled, "2024-02-01", 5, "One"), (mangled, "2024-02-02", 5, "Another")]
    polarity("load", write_csv("a.csv", rows, DATED))
    assert len(texts()) == 10


@pytest.mark.parametrize("name", ["review_id", "ticket"])
def test_naming_the_id_column_settles_integers_even_afterwards(polarity, name):
    header = (name, "stars", "text")
    polarity("load", write_csv("a.csv", [(n, 5, f"old {n}") for n in range(1, 5)], header))
    polarity("load", write_csv("b.csv", [(n, 1, f"new {n}") for n in range(2, 6)], header))
    assert len(texts()) == 8

    for options in (["--id-column", name], []):
        polarity("load", "a.csv", "b.csv", *options)
        assert query("select review_id, text from reviews order by 1") == [
            ("1", "old 1"),
            *((f"{n}", f"new {n}") for n in range(2, 6)),
        ]
        assert history() == ["old 2", "old 3", "old 4"]


def test_pages_of_one_numbering_are_different_reviews(polarity):
    for page in (1, 3):
        rows = [(page, "2024-01-01", 5, "Good"), (page + 1, "2024-01-01", 5, f"Page {page}")]
        polarity("load", write_csv(f"{page}.csv", rows, DATED))
    assert texts().count("Good") == 2


def test_short_texts_that_cannot_be_told_apart_are_kept_and_counted(polarity):
    polarity("load", write_csv("all.csv", [(5, text) for text in ("Good", "Nice", *"abcdef")]))
    ran = polarity("load", write_csv("today.csv", [(5, "Good"), (5, "Nice"), (1, "a")]))
    assert "Kept as new: 2 with the same short text" in ran.err
    assert len(texts()) == 11


def test_an_export_of_everything_pairs_off_with_each_month(polarity):
    months = [[(5, "Good"), (1, f"{LONG} {month}"), (2, f"Bad {month}")] for month in range(3)]
    files = [write_csv(f"{n}.csv", rows) for n, rows in enumerate(months)]
    everything = write_csv("all.csv", [row for rows in months for row in rows])
    assert "9 loaded + 9 already present" in polarity("load", *files, everything).out


@pytest.mark.parametrize("with_ids", [True, False])
def test_better_options_correct_what_a_file_gave(polarity, with_ids):
    rows = [
        (f"r{n}", f"0{n + 4}/02/2024", n, f"Title {n}", f"Body {n}" * (n < 3)) for n in range(4)
    ]
    write_csv("a.csv", [row[not with_ids :] for row in rows], (*DATED, "more")[not with_ids :])
    polarity("load", "a.csv", "--date-order", "mdy", "--rating-scale", "0..5")
    ids = column("select review_id from reviews order by text")

    better = ("--text-column", "more", "--rating-map", "0=none")
    assert "Taken out: 1" in polarity("load", "a.csv", *better, "--date-order", "dmy").err
    assert "3 already present" in polarity("load", "a.csv", *better).out

    assert query("select review_id, month(reviewed_at), stars, text from reviews order by 4") == [
        (ids[n], 2, n or None, f"Body {n}") for n in range(3)
    ]
    assert history() == [f"Title {n}" for n in range(4)]


@pytest.mark.parametrize("cell", [1, 2, 3], ids=DATED[1:])
@pytest.mark.parametrize("with_ids", [True, False])
@pytest.mark.parametrize("new_rows", [0, 1])
def test_a_corrected_cell_corrects_its_review(polarity, cell, with_ids, new_rows):
    first = not with_ids
    polarity("load", write_csv("a.csv", [row[first:] for row in EIGHT], DATED[first:]))
    rows = [["r0", "2024-02-01", 5, "Newest"]] * new_rows + [list(row) for row in EIGHT]
    rows[-3][cell] = (None, "2023-01-01", 5, "Mended")[cell]

    out = polarity("load", write_csv("a.csv", [row[first:] for row in rows], DATED[first:])).out

    assert "(1 as edits) + 7 already present" in out
    stored = query("select reviewed_at::date::text, stars, text from reviews")
    assert sorted(stored) == sorted(tuple(row[1:]) for row in rows)
    assert history() == ["Text 6"]


@pytest.mark.parametrize("step", [2, 4])
@pytest.mark.parametrize("columns", [slice(0, 4), slice(1, 4), slice(2, 4)])
def test_a_new_export_over_the_old_name_adds(polarity, step, columns):
    rows = [(id_, day, 5, f"{LONG} {text}") for id_, day, _, text in EIGHT]
    for part in (rows[: 4 + (step == 2) * 2], rows[step:]):
        polarity("load", write_csv("a.csv", [row[columns] for row in part], DATED[columns]))
    assert (len(texts()), history()) == (8, [])


@pytest.mark.parametrize("seed", range(3))
def test_any_order_and_grouping_of_exports_gives_the_latest_versions(polarity, seed):
    random = Random(seed)
    current, given, files = {}, {}, []
    for month in range(1, 6):
        for number in random.sample(range(30), 12):
            if number not in current or random.random() < 0.3:
                text = random.choice(["Good", f"Text {number} {month}"])
                current[number] = (f"{number:x}-9f3a-{number}z", f"2024-0{month}-01", 5, text)
        files.append(write_csv(f"{month}.csv", given.setdefault(month, [*current.values()]), DATED))
    random.shuffle(files)
    cut = random.randrange(1, 5)
    polarity("load", *files[:cut])
    polarity("load", *files[cut:])

    for last in (5, 4):
        stored = "select review_id, reviewed_at::date::text, stars, text from {}"
        assert sorted(query(stored.format("reviews"))) == sorted(given[last])
        earlier = {row for month in range(1, last) for row in given[month]} - set(given[last])
        assert sorted(query(stored.format("review_history"))) == sorted(earlier)
        polarity("remove", f"{last}.csv")
