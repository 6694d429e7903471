"""Reading labelled files."""

import pytest

from polarity_rules.context.examples import Span, level_of, read_labelled, read_unlabelled
from polarity_rules.errors import PolarityError
from polarity_rules.reading import ReadOptions

HEADER = "sentence_id,text,span_start,span_end,label\n"


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "given.csv"
        path.write_text(content, "utf-8")
        return path

    return write


def test_rows_of_one_sentence_are_gathered(file):
    path = file(HEADER + "a,not good,0,8,Negative\nb,fine,,,positive\na,not good,4,8,both\n")
    first, second = read_labelled(path, "clue", ReadOptions())
    assert first.spans == [Span(0, 8, "negative"), Span(4, 8, "both")]
    assert (second.id, second.spans) == ("b", [Span(0, 4, "positive")])


def test_offsets_as_pandas_writes_them(file):
    (sentence,) = read_labelled(
        file(HEADER + "a,not good,4.0,8.0,negative\n"), "clue", ReadOptions()
    )
    assert sentence.spans == [Span(4, 8, "negative")]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("b,good,0,5,positive", "span 0 to 5 is not a part of the text, which has 4"),
        ("b,good,2,2,positive", "span 2 to 2"),
        ("b,good,-1,4,positive", "span_start is '-1'"),
        ("b,good,0,3.5,positive", "span_end is '3.5'"),
        ("b,good,0,,positive", "span_end is ''"),
        ("b,good,0,4,happy", "label 'happy' is not one of"),
        ("b,,,,neutral", "text is empty"),
        ("a,other,0,4,positive", "another text for the id 'a'"),
    ],
)
def test_a_bad_row_is_named(file, row, message):
    with pytest.raises(PolarityError, match=f"given.csv, line 3: .*{message}"):
        read_labelled(file(f"{HEADER}a,good,0,4,positive\n{row}\n"), "clue", ReadOptions())


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "is empty"), (HEADER, "no rows"), ("text,label\ngood,positive\n", "'span_start'")],
)
def test_a_file_without_phrases_is_refused(file, content, message):
    with pytest.raises(PolarityError, match=f"given.csv .*{message}"):
        read_labelled(file(content), "clue", ReadOptions())


@pytest.mark.parametrize(
    ("content", "level"),
    [
        (HEADER + "a,good,,,positive\n", "clue"),
        ("Text,Label\nIt rained.,Objective\n", "sentence"),
        ("sentence_id,text,label\na,good,positive\n", None),
        ("stars,text\n5,good\n", None),
    ],
)
def test_files_are_told_apart(file, content, level):
    assert level_of(file(content), ReadOptions()) == level


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        ("text\ngood\ngood\n", ["1", "2"]),
        ("review_id,text\nr1,good\n", ["r1"]),
        ("id,sentence_id,text\n1,a,good\n2,a,good\n3,b,good\n", ["a", "b"]),
    ],
)
def test_unlabelled_texts_get_ids(file, content, ids):
    assert [each.id for each in read_unlabelled(file(content), ReadOptions())] == ids


def test_named_columns_are_joined_and_give_the_id(file):
    path = file("sentence_id,ticket,subject,body\na,t1,Late,It broke\nb,t2,,Fine\n")
    options = ReadOptions(text_columns=("subject", "body"), id_column="ticket")
    found = [(each.id, each.text) for each in read_unlabelled(path, options)]
    assert found == [("t1", "Late\nIt broke"), ("t2", "Fine")]
