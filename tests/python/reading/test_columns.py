import json

import pytest

from polarity_rules.errors import PolarityError


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("id,rating,body,title", "1,4,good,t"),
        ("reviews.title,reviews.rating,reviews.text,reviews.numHelpful", "t,4,good,1"),
        ("Star,Comment,Developer Reply Text", "4,good,thanks"),
        ("ProductId,Score,Summary,Text", "p,4,s,good"),
        ("reviews,review_text,Rating,rating_count", "120,good,4,9"),
        ("reviews,snippet,rating", "120,good,4"),
        ("comment,review,score,stars", ",good,,4"),
        ("description,Review Text,stars,sentiment", "a kettle,good,4,negative"),
        ("Rating (1-5),Your feedback", "4,good"),
    ],
)
def test_columns_are_found_by_name(load, header, row):
    assert load(f"{header}\n{row}\n").reviews == [(4, "good")]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("stars,rating,text\n4,5,a\n", {}, "'stars', 'rating'.*--rating-column"),
        ("stars,words\n4,a\n", {}, "--text-column: 'stars', 'words'"),
        ("text,size\na,1\n", {}, "--rating-column"),
        ("stars,text\n4,a\n", {"text_columns": ("body",)}, "no column 'body'"),
        ("stars,text\n4,a\n", {"keep_columns": ("city",)}, "--keep-column"),
        ("stars,text,text\n4,a,b\n", {"text_columns": ("text",)}, "2 columns named"),
    ],
)
def test_refusals(load, content, options, message):
    with pytest.raises(PolarityError, match=message):
        load(content, **options)


def test_named_columns_match_in_any_spelling_under_a_title(load):
    content = "Comments\n{{ My Words }},Points\ngood,4\n"
    assert load(content, text_columns=("my_words",), rating_column="points").reviews == [
        (4, "good")
    ]


def test_any_kind_of_space_is_no_text(load):
    loaded = load(f"stars,text\n5,\xa0\u3000\t\x85\n5,{' ' * 40}\n5,{' ' * 40}a\n")
    assert (len(loaded.reviews), loaded.rejects) == (1, {2: "no text", 3: "no text"})


def test_ignored_ratings_cannot_refuse_a_file(load):
    loaded = load("stars,rating,text\n99,x,a\n1,1,\n", ratings="ignored")
    assert (loaded.reviews, loaded.rejects) == ([(None, "a")], {3: "no text"})


@pytest.mark.parametrize("content", ["text\na\n", "text,label\na,billing\n"])
def test_optional_ratings(load, content):
    loaded = load(content, ratings="optional")
    assert loaded.reviews == [(None, "a")]
    assert "no rating column" in loaded.notes


def test_authors_are_hashed_and_other_columns_kept_on_request(load):
    content = "stars,text,userName,City\n5,a,Ann,Oslo\n5,a,Bo,\n5,b,Ann,Oslo\n5,c,,\n"
    loaded = load(content, keep_columns=("city",))
    ann, bo, again, nobody = loaded["author"]
    assert ann == again != bo
    assert nobody is None
    assert "Ann" not in str(loaded.rows)
    assert [json.loads(extra) for extra in loaded["extra"][:2]] == [
        {"City": "Oslo"},
        {"City": None},
    ]
