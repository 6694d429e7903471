import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from polarity_rules.errors import PolarityError

ROWS = [(5, "Great, I don’t mind the café"), (1, 'A 7" screen;\nnot\tgood'), (3, "NA")]


def written(rows, header=("stars", "text"), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *rows])
    return out.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("above", ["", 'Reviews\n\nExported by "me, today\n', "sep=;\n"])
def test_separators_line_ends_and_titles(load, delimiter, end, above):
    table = written(ROWS, (" Star Rating", "REVIEW_TEXT "), delimiter=delimiter, lineterminator=end)
    assert load(above + table).reviews == ROWS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"]
)
def test_encodings(load, encoding):
    assert load(written(ROWS).encode(encoding)).reviews == ROWS


@pytest.mark.parametrize(
    ("encoding", "header", "text"),
    [
        ("cp1256", "التقييم,التعليق", "التطبيق ممتاز جدا"),
        ("cp1250", "Ocena,Treść", "Świetny czajnik i szybko gotuje wodę. Dobra jakość"),
        ("cp1250", "Hodnocení,Komentář", "Skvělá konvice. Rychle vaří a snadno se čistí"),
        ("cp1254", "Puan,Yorum", "Çok güzel ürün ama kargo hızlı değil"),
        ("cp1251", "Оценка,Отзыв", "Отличный чайник"),
        ("cp932", "評価,レビュー本文", "とても良い商品です"),
        ("gb18030", "评分,评论内容", "质量很好，非常满意"),
    ],
)
def test_code_pages_and_headers_of_other_languages(load, encoding, header, text):
    loaded = load(f"{header}\n5,{text}\n".encode(encoding))
    assert (loaded.reviews, "--encoding" in loaded.notes) == ([(5, text)], True)


def test_utf8_after_a_long_ascii_start(load, monkeypatch):
    monkeypatch.setattr("polarity_rules.reading.sources.ENCODING_SAMPLE_BYTES", 20)
    assert load("stars,text\n5,plain words\n4,café\n").reviews[1] == (4, "café")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "is empty"),
        (",,\n \n", {}, "is empty"),
        (bytes(range(256)) * 9, {}, "is not utf-8 text"),
        ("stars,text\n5,café\n".encode("cp1252"), {"encoding": "utf-8"}, "--encoding"),
        ("stars,text\n5,ok\n", {"encoding": "klingon"}, "not a known encoding"),
        ("stars,text\n5,ok\n", {"encoding": "hex"}, "not a known encoding"),
    ],
    ids=range(6),
)
def test_refusals(load, content, options, message):
    with pytest.raises(PolarityError, match=message):
        load(content, **options)


@pytest.mark.parametrize("last", ["fine", 'a 7" screen'])
def test_an_unclosed_quote_costs_only_its_own_row(load, last):
    loaded = load(f'stars,text\n5,good\n2,"Waterproof they said\n1,bad\n4,{last}\n3,end\n')
    assert loaded.reviews == [(5, "good"), (1, "bad"), (4, last), (3, "end")]
    assert loaded.rejects == {3: "damaged row: a quote is stray or never closed"}


def test_an_unclosed_quote_before_a_quoted_row(load):
    loaded = load('text,stars\n"Open,2\nbad,1\n"Good, fast",5\n')
    assert (loaded.reviews, list(loaded.rejects)) == ([(1, "bad"), (5, "Good, fast")], [2])


def test_quotes_in_an_unquoted_tsv_are_text(load):
    texts = ['"Open', "middle", 'a 7"', '"Whole"', 'the "best" one']
    assert load("stars\ttext\n" + "".join(f"5\t{text}\n" for text in texts))["text"] == texts


@pytest.mark.parametrize(
    "text",
    ["Good\nfast, cheap", "Mileage\n25,000 miles", "Pros:\n1, fast\n2, cheap", "a\n4,b\n\n5,c"],
)
def test_a_text_of_several_lines_stays_whole(load, text):
    assert load(written([(4, text)])).reviews == [(4, text)]


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ('stars,text\n5,"Great" kettle\n', '"Great" kettle'),
        ('stars,text\n5,"a \\"real\\" gem, yes"\n', 'a "real" gem, yes'),
        ('stars, text\n5, "Great, fast"\n', "Great, fast"),
        ('stars,text\n5,"Great, fast" \n', "Great, fast"),
        ("stars,text\n5,  padded \n", "  padded "),
        ("stars,text,\n5,ok,\n,,\n", "ok"),
        ("stars,text\n5,ok,\n", "ok"),
        ("stars,text\n5,\x1b[31mred\x07\n", "\x1b[31mred\x07"),
        ("stars,text,\n5,ok\n", "ok"),
    ],
)
def test_files_as_typed(load, content, text):
    loaded = load(content)
    assert (loaded.reviews, loaded.rejects) == ([(5, text)], {})


def test_an_unquoted_comma_never_cuts_a_text_short(load):
    loaded = load("stars,text,reply\n5,ok,\n4,Good, slow,\n1,bad,\nstars,text,reply\n3\n2,so,")
    assert loaded.reviews == [(5, "ok"), (1, "bad"), (2, "so")]
    assert list(loaded.rejects) == [3, 5, 6]


def test_one_column_keeps_its_commas(load):
    loaded = load('text\nGood, fast\nfeedback, please\n"Quoted, too"\n"Open\n', ratings="ignored")
    assert loaded["text"] == ["Good, fast", "feedback, please", "Quoted, too", '"Open']


@settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.lists(st.tuples(st.integers(1, 5), st.text('ab ,;\t"\n\\é').filter(str.strip)), max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.integers(100, 400),
)
def test_what_a_csv_writer_wrote_comes_back(load, monkeypatch, rows, delimiter, quoting, size):
    monkeypatch.setattr("polarity_rules.reading.limits.BATCH_BYTES", size)
    monkeypatch.setattr("polarity_rules.reading.records._MARGIN_BYTES", 8)
    rows = [(stars, text[:20] + "a") for stars, text in rows]
    content = written(rows, delimiter=delimiter, quoting=quoting)
    assert load(content, encoding="utf-8").reviews == rows


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [40, 44, 48, 4000])
def test_lines_are_counted_across_blocks_and_a_fault(load, monkeypatch, end, size):
    monkeypatch.setattr("polarity_rules.reading.limits.BATCH_BYTES", size * 16)
    monkeypatch.setattr("polarity_rules.reading.records._MARGIN_BYTES", 8)
    content = '\ufeffstars,text\n5,"é\nb"\n\n,\n4,one\n3,two\n2,x,y\n1,"c\n"\n5,end'
    loaded = load(content.replace("\n", end))
    assert (loaded["line"], list(loaded.rejects)) == ([2, 6, 7, 8, 9, 11], [8])


def test_a_blank_line_after_each_row_is_counted(load):
    loaded = load('stars,text\r\r\n5,a\r\r\n\n4,"b\n\nc"\n\n1,d\n')
    assert (loaded["line"], loaded["text"]) == ([2, 4, 8], ["a", "b\n\nc", "d"])


def test_a_file_that_would_lose_most_of_its_rows_is_refused(load):
    content = "stars,text\n5,ok\n4,a,b\n1,c,d\n3,\n3,\n"
    with pytest.raises(PolarityError, match=r"2 of its 3 rows with text.*too many fields"):
        load(content)
    assert len(load(content, ratings="ignored").rejects) == 4
