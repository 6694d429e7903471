"""The sample exports give what their README states."""

import csv
from datetime import datetime
from pathlib import Path

import pytest

from polarity_rules.errors import PolarityError

INPUTS = Path(__file__).parents[1] / "inputs"
with (INPUTS / "plain.csv").open(encoding="utf-8", newline="") as plain:
    TWELVE = [(int(row["stars"]), row["text"]) for row in csv.DictReader(plain)]
LOADABLE = sorted(p.name for p in INPUTS.iterdir() if not p.name.startswith(("ask_", "READ", ".")))


@pytest.mark.parametrize("name", LOADABLE)
def test_loads_the_twelve_reviews_with_no_options(load, name):
    loaded = load(INPUTS / name)
    line_break = " " if name.endswith(".tsv") else "\n"
    assert loaded.reviews == [(stars, text.replace("\n", line_break)) for stars, text in TWELVE]
    assert "private-name" not in str(loaded.rows)


@pytest.mark.parametrize(
    ("name", "option", "options"),
    [
        ("ask_ten_point.csv", "--rating-scale", {"rating_scale": "1..10"}),
        ("ask_two_texts.csv", "--text-column", {"text_columns": ("review",)}),
    ],
)
def test_an_ambiguous_file_names_its_option(load, name, option, options):
    with pytest.raises(PolarityError, match=option):
        load(INPUTS / name)
    assert load(INPUTS / name, **options).reviews == TWELVE


def test_damaged_rows_are_named_by_line(load):
    assert load(INPUTS / "damaged_rows.csv").rejects == {
        9: "unreadable rating in 'stars'",
        10: "damaged row: too many fields (3, for 2 columns)",
    }


@pytest.mark.parametrize(
    ("name", "id_column", "is_own", "product"),
    [
        ("play_scraper.csv", "reviewId", True, None),
        ("app_store_connect.json", "id", False, None),
        ("amazon_2018.json.gz", None, False, "0012345678"),
        ("amazon_2023.jsonl", None, False, "B000000001"),
        ("play_console_utf16.csv", None, False, "org.example.app"),
    ],
)
def test_id_product_and_time(load, name, id_column, is_own, product):
    loaded = load(INPUTS / name)
    assert (loaded.file.id_column, loaded.file.id_is_review_id) == (id_column, is_own)
    assert loaded["source_id"][1] == ("r02" if id_column else None)
    assert loaded["product"][1] == product
    assert loaded["reviewed_at"][1] == datetime(2024, 3, 4, 19, 7, 48)
