import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.reading import read_rows


def test_cells_stay_as_typed_under_any_header(save):
    path = save('My phrases\n\nSentence ID; TEXT ;spanStart\n007;" a\r\nb ";\n;;\n8;null;1\n')
    assert list(read_rows(path, ["sentence_id", "text"], ["span_start", "note"])) == [
        (4, {"sentence_id": "007", "text": " a\r\nb ", "span_start": None, "note": None}),
        (7, {"sentence_id": "8", "text": "null", "span_start": "1", "note": None}),
    ]


def test_json_numbers_are_text(save):
    path = save('{"word": "a", "n": 2}\n{"word": "b"}\n')
    assert [row["n"] for _, row in read_rows(path, ["word"], ["n"])] == ["2", None]


def test_optional_cells_may_be_left_off(save):
    rows = read_rows(save("word,polarity,note\ngood,positive\n"), ["word", "polarity"], ["note"])
    assert list(rows) == [(2, {"word": "good", "polarity": "positive", "note": None})]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,kind\na,b\n", "no column 'polarity'; its columns are 'word', 'kind'"),
        ("word,polarity\na,b\nc,d,e\n", "line 3: damaged row: too many"),
        ("word,polarity\na,b\nc\n", "line 3: damaged row: too few"),
    ],
)
def test_refusals(save, content, message):
    with pytest.raises(PolarityError, match=message):
        list(read_rows(save(content), ["word", "polarity"]))
