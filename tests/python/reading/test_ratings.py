import pytest

from polarity_rules.errors import PolarityError


def rated(*cells, name="rating"):
    return f"{name};text\n" + "".join(f"{cell};words\n" for cell in cells)


@pytest.mark.parametrize(
    "cell",
    [
        *("4", " 4.0 ", "4,0", "4.5", "3.51", "4e0", "４", "٤", "4 stars", "Four Stars", "4/5"),
        *("8/10", "4.0 out of 5 stars", "Rated 4 out of 5 stars", "★★★★☆", "⭐️⭐️⭐️⭐️"),
        *("4 bintang", "4 - Good", "4 (fine)", "Good (4)", "4 Very good", "4,0 von 5 Sternen"),
        *("5つ星のうち4.0", "4点", "5 yıldız üzerinden 4,0", "FOUR", "Somewhat satisfied", "Agree"),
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
        (rated("Wow", "Meh", "", "", ""), {}, "'wow', 'meh'.*--rating-map.*--rating-column"),
        (rated(7, *[3] * 9, 0, 10), {}, "holds 0, 3, 7, 10.*such as 0..10"),
        (rated(*range(1, 8)), {}, "such as 1..7"),
        (rated("1 - Very satisfied", 2), {}, "go against its number.*--rating-map"),
        (rated(1), {"rating_map": "1=6"}, "VALUE=STARS"),
        (rated(1), {"rating_map": "1=5,1.0=2"}, "twice"),
    ],
    ids=range(11),
)
def test_refusals(load, content, options, message):
    with pytest.raises(PolarityError, match=message):
        load(content, **options)


@pytest.mark.parametrize(
    "stars",
    [
        {"good": 5, "bad": 1, "offered": None},
        {"Very good": 5, "Good": 4, "Bad": 2},
        {"Excellent": 5, "Very good": 4, "Good": 3, "Fair": 2, "Poor": 1},
        {"Excellent": 5, "Very good": 4, "Average": 3, "Poor": 2, "Terrible": 1},
        {"Recommended": 5, "Not Recommended": 1, "👍": 5},
    ],
)
def test_words_are_read_by_their_company(load, stars):
    assert load(rated(*stars)).reviews == [(each, "words") for each in stars.values()]


def test_a_map_comes_before_the_usual_reading(load):
    content = rated("0.0", "Yes, very", "GOOD", "2", "n/a", "3 months ago")
    loaded = load(content, rating_map="0=none, yes, very=5,good=4,N/A=3")
    assert (loaded["stars"], list(loaded.rejects)) == ([None, 5, 4, 2, 3, None], [7])


def test_a_thumb_may_be_a_number(load):
    assert load(rated(0, 1, name="voted_up"))["stars"] == [1, 5]


def test_a_totals_row_does_not_refuse_the_file(load):
    loaded = load("stars,text\n5,a\n4,b\n9,\n")
    assert (loaded.reviews, loaded.rejects) == ([(5, "a"), (4, "b")], {4: "no text"})


def test_ratings_can_be_turned_off(load):
    assert load(rated("Superb"), ratings="optional", rating_column="none")["stars"] == [None]
