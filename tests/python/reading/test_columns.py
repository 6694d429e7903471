import json

import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.reading import ReadOptions, read_reviews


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
        ("Note,Avis", "4,good"),
        ("Bewertung,Sterne", "good,4"),
        ("Avaliação,Comentário", "4,good"),
        ("Description,Satisfaction Score,Satisfaction Comment", "help me,4,good"),
        ("description,answer.score,answer.comment,reply.comment", "help me,4,good,thanks"),
        ("How satisfied are you?,Any other comments?", "Satisfied,good"),
        ("StartDate,EndDate,Q1,Q2\nStart Date,End Date,Please rate us,Tell us why", ",,4,good"),
        ("StartDate,Q1,Q2\nStartdatum,Sterne,Kommentar", ",4,good"),
        ("respondent_id,Note,Commentaire\n,Réponse,Réponse ouverte", "1,4,good"),
        ("ID,Rating,Why?,\n,Response,Open-Ended Response,Other", "1,4,good,"),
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


@pytest.mark.parametrize(
    "content", ["text\na\n", "text,label\na,billing\n", "text,Note\na,call back\n"]
)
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


def test_several_texts_are_joined_by_a_line_break(load):
    content = "stars,pros,cons\n5,Quiet,No Negative\n2,N/A,Damp\n3,Cheap ,Far\n1,,\n"
    loaded = load(content, text_columns=("pros", "cons"))
    assert loaded["text"] == ["Quiet", "Damp", "Cheap\nFar", None]


def test_the_summary_names_each_column_or_its_option(load):
    loaded = load("Key,Score,Body,at\n1,5,a,2024-03-04\n", id_column="key", date_column="none")
    assert loaded.file.column_summary == [
        "Columns: text 'Body', rating 'Score', id 'Key'; "
        "no product (--product-column), no date (--date-column)."
    ]
    assert (loaded.file.id_was_named, loaded.file.id_is_review_id) == (True, False)


@pytest.mark.parametrize(
    ("link", "found"), [("/a?id=x&reviewId=gp%3AAO&b=1", "gp:AO"), ("/products/kettle", None)]
)
def test_an_id_inside_a_link(load, link, found):
    loaded = load(f"stars,text,Review Link\n5,a,{link}\n4,b,\n")
    assert (loaded["source_id"], loaded.file.id_is_review_id) == ([found, None], bool(found))


@pytest.mark.parametrize(("names", "kept"), [((), {}), (("TEXT", "n"), {"TEXT": "a", "n": " 07"})])
def test_texts_come_with_the_kept_columns_as_typed(save, names, kept):
    file = read_reviews(save("id,text,n\nr,a, 07\n"), ReadOptions(keep_columns=names), "ignored")
    assert [batch.to_pylist() for batch in file.texts()] == [
        [{"line": 2, "source_id": "r", "text": "a", "reject_reason": None, "kept": kept}]
    ]
