import pytest

from polarity_rules.errors import PolarityError


def rated(*cells, name="rating"):
    return f"{name};text\n" + "".join(f"{cell};words\n" for cell in cells)


@pytest.mark.parametrize(
    "cell",
    [
        *("4", " 4.0 ", "4,0", "4.5", "3.51", "4e0", "４", "٤", "4 stars", "Four Stars", "4/5"),
        *("8/10", "4.0 out of 5 stars", "Rated 4 out of 5 stars", "★★★★☆", "⭐️⭐️⭐️⭐️"),
    ],
)
def test_ways_to_write_four_stars(load, cell):
    assert load(rated(cell))["stars"] == [4]


@pytest.mark.parametrize(
    ("scale", "cells", "stars"),
    [
        (None, [1.5, 2.5, 3.5, 4.5], [2, 3, 3, 4]),
        ("1..10", range(1, 11), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]),
        ("10..50", [10, 35, 50], [1, 3, 5]),
        ("-1..1", [-1, 0, 1], [1, 3, 5]),
        ("0..10", ["0/10", "positive"], [1, 5]),
        (None, ["Positive", "negative", "NEUTRAL", "", "N/A"], [5, 1, 3, None, None]),
    ],
)
def test_scales(load, scale, cells, stars):
    assert load(rated(*cells), rating_scale=scale).reviews == [(s, "words") for s in stars]


@pytest.mark.parametrize("name", ["Rating (1-10)", "score out of 10", "Rating/10"])
def test_a_scale_in_the_header_is_used(load, name):
    assert load(rated(2, 4, name=name))["stars"] == [1, 2]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (rated(*[3] * 70_000, 7), {}, "line 70002.*--rating-scale, such as 1..10"),
        (rated(0, 5), {}, "--rating-scale, such as 0..5"),
        (rated(1, 2, name="label"), {}, "unknown scale"),
        (rated(11), {"rating_scale": "1..10"}, "outside the scale 1..10"),
        (rated(1), {"rating_scale": "5..1"}, "not a scale"),
        (rated("Superb", "Poor"), {}, "holds no ratings.*--rating-column"),
    ],
    ids=range(6),
)
def test_refusals(load, content, options, message):
    with pytest.raises(PolarityError, match=message):
        load(content, **options)


def test_a_totals_row_does_not_refuse_the_file(load):
    loaded = load("stars,text\n5,a\n4,b\n9,\n")
    assert (loaded.reviews, loaded.rejects) == ([(5, "a"), (4, "b")], {4: "no text"})


def test_ratings_can_be_turned_off(load):
    assert load(rated("Superb"), ratings="optional", rating_column="none")["stars"] == [None]
