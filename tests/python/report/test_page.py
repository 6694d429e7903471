import base64
import gzip
import html
import json
import random
import re
import shutil
from pathlib import Path

import pyarrow as pa
import pytest

from polarity_rules.languages import get_language
from polarity_rules.report.packing import packed_list
from polarity_rules.report.reviews import _offsets
from polarity_rules.report.rivals import ProductNames
from polarity_rules.tokenizing.encoder import Encoder
from support import EXAMPLES, change, column, query, write_csv


def body(page="report.html"):
    return Path(page).read_text("utf-8").partition("<script")[0]


def words(markup):
    return " ".join(
        html.unescape(re.sub(r"<style>.*</style>|<[^>]*>", "", markup, flags=re.S)).split()
    )


def unpacked(encoded):
    return json.loads(gzip.decompress(base64.b64decode(encoded)))


def data(name, page="report.html"):
    return unpacked(re.search(f'id="{name}-data">([^<]*)', Path(page).read_text("utf-8"))[1])


def everything(page="report.html"):
    return words(body(page)) + str(data("figures", page)) + str(data("reviews", page))


def rows(table, **wanted):
    found = [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]
    return [row for row in found if wanted.items() <= row.items()]


def listed(figures, name, kind):
    (product,) = (each["product"] for each in figures["products"] if each["name"] == name)
    found = [
        row | figures["themes"][row["theme"]] for row in rows(figures["listed"], product=product)
    ]
    return [row for row in found if row["kind"] == kind]


def test_the_figures_are_those_of_the_marts(example_page):
    figures = data("figures", example_page)
    expected = query(
        "select theme_id, reviews, round(stars_lost, 4) from product_themes "
        "where product = 'Rain Jacket' and kind = 'complaint' order by rank",
        example_page.with_suffix(".duckdb"),
    )
    found = listed(figures, "Rain Jacket", "complaint")
    assert [(row["id"], row["reviews"], row["lost"]) for row in found] == expected != []
    for row in rows(figures["listed"]):
        periods = {each["segment"] for each in rows(figures["periods"], product=row["product"])}
        counts = rows(figures["counts"], theme=row["theme"])
        assert sum(x["reviews"] for x in counts if x["segment"] in periods) == row["reviews"]


def test_the_periods_add_up_to_all_reviews(example_page):
    periods = rows(data("figures", example_page)["periods"], product=0)
    assert (len(periods), periods[0]["start"]) == (24, "2025-01-01")
    assert sum(each["reviews"] for each in periods) == len(data("reviews", example_page)) == 711
    stars = sum(each["stars"] * each["reviews"] for each in periods) / 711
    assert stars == pytest.approx(3.2, abs=0.01)


@pytest.mark.parametrize(("days", "grain", "periods"), [(10, "day", 10), (140, "week", 20)])
def test_a_short_span_has_short_periods_despite_a_wrong_year(polarity, built, days, grain, periods):
    change(
        f"update reviews set reviewed_at = date '2024-01-01' + (rowid % {days})::int;"
        "update reviews set reviewed_at = date '1970-01-01' where review_id = 'ex-0001'"
    )
    polarity("report")
    figures = data("figures")
    assert figures["products"][0]["grain"] == grain
    assert len(rows(figures["periods"], product=0)) == periods


def test_nothing_personal_and_no_other_voice_is_embedded(export_page):
    held = everything(export_page)
    assert re.findall("415 555|555 0132|example[.]|customer\\d|splendid forum", held) == []
    assert "Ring +x xxx xxx xxxx" in held
    assert [each["name"] for each in data("figures", export_page)["columns"]] == ["version"]


def test_marks_stay_on_their_statements_when_escapes_are_read(export_page):
    marked = 0
    for *_, text, marks in data("reviews", export_page):
        assert "&quot;" not in text and "\\" not in text
        if text.startswith('😀 "Hm" it\'s so.'):
            for _, start, end, _ in marks:
                statement = text.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")
                whole_words = re.compile(rf"(?<!\w){re.escape(statement)}(?!\w)")
                assert statement[0].isalnum() and statement[-1].isalnum()
                assert whole_words.search(text)
                marked += 1
    assert marked > 50


def test_korean_marks_cover_their_statements():
    text, encoder = "배송이 느려요. 가격은 좋아요.", Encoder(get_language("ko"))
    (codes,) = encoder.encode(pa.array([text])).codes.to_pylist()
    offsets = _offsets(text, [encoder.spellings[code] for code in codes], [1, 6, 7, 12])
    assert [text[slice(*offsets[at : at + 2])] for at in (0, 2)] == [
        "배송이 느려요",
        "가격은 좋아요",
    ]


def test_a_report_for_one_product_holds_nothing_of_the_others(polarity, built):
    change(
        "update reviews set text = text || ' SECRET' where product != 'Harbour Hotel';"
        "update themes set theme = theme || ' in the steel kettle'"
    )
    polarity("report", "--product", "Harbour Hotel")
    held, figures = everything().lower(), data("figures")
    assert [(x["name"], x["reviews"]) for x in figures["products"]] == [("Harbour Hotel", 114)]
    assert (len(data("reviews")), figures["others"]["reviews"]) == (114, 711 - 114)
    others = query("select review_id, product, text from reviews where product != 'Harbour Hotel'")
    assert [x for row in others for x in (*row[:2], row[2][:-7]) if x.lower() in held] == []
    assert "secret" not in held
    assert '<mark class="context">' in body().partition('id="rules-positive"')[2]
    assert "Try 'Harbour Hotel'" in polarity("report", "--product", "harbour", fails=True).err


def test_praise_leaves_out_rivals(polarity, built, example_page):
    first, *rest = listed(data("figures", example_page), "Rain Jacket", "praise")
    change(f"update themes set theme = 'steel-kettle is best' where theme_id = '{first['id']}'")
    polarity("report")
    assert [row["id"] for row in listed(data("figures"), "Rain Jacket", "praise")][:5] == [
        row["id"] for row in rest[:5]
    ]


def test_only_whole_names_of_other_products_are_rivals():
    names = ProductNames(["Google_Drive", "Kettle", "Steel Kettle", "12"])
    assert names.has_rival("Google Drive is better", "Kettle")
    assert names.has_rival("the steel kettle", "Kettle")
    assert not names.has_rival("a fine kettle, room 12, Google drivers", "Steel Kettle")
    assert names.without_rivals("no GOOGLE drive sync", "Kettle") == "no […] sync"


def test_the_evidence_counts_what_was_read(example_page):
    page, database = words(body(example_page)), example_page.with_suffix(".duckdb")
    (positive,) = column("select count(*) from review_scores where label = 'positive'", database)
    assert f"Positive texts: {positive}." in page
    counts = query("select stars, count(*) from reviews group by 1 order by 1 desc", database)
    assert " ".join(f"{stars}★ {count}" for stars, count in counts) in page


def test_accuracy_stands_beside_the_lexicon_alone(example_page):
    database, page = example_page.with_suffix(".duckdb"), words(body(example_page))
    stored = dict(query("select method, balanced_accuracy from held_out_accuracy", database))
    assert f"Standard word list alone {stored['lexicon alone']:.1f}%" in page
    assert f"With learned words and rules {stored['everything']:.1f}%" in page
    assert "Out of date" not in page


def test_rules_have_counts_and_marked_examples(example_page):
    ((multiplier, support, flips),) = query(
        "select multiplier, support, flips from shifter_rules where pattern = 'not *' "
        "and prior_polarity = 'positive'",
        example_page.with_suffix(".duckdb"),
    )
    row = re.search(r'<tr data-search="not \*.*?</tr>', body(example_page), re.S)[0]
    shown = words(row).replace("−", "-")
    assert f"not positive word {multiplier:.2f} {support} {flips / support:.0%}" in shown
    assert len(re.findall(r'"context">[Nn]ot</mark> <mark class="positive">\w+<', row)) == 3


def test_phrases_are_marked_whole_in_their_examples(example_page):
    listed = body(example_page).partition('id="phrases-negative"')[2].partition("</table>")[0]
    pairs = re.findall(r'<bdi>([^<]* [^<]*)</bdi></td>.*?"negative">(.*?)</mark>', listed, re.S)
    assert pairs
    assert all(phrase == typed.lower() for phrase, typed in pairs)


def test_arabic_slots_are_typed_words_from_right_to_left(arabic_page):
    page = body(arabic_page)
    slots = map(words, re.findall(r'<span class="slots" dir="rtl">(.*?)</span>', page, re.S))
    assert "كان بالبداية positive word" in slots
    assert re.search(r'<q dir="rtl">[^\n]*Ok <mark class="context">كان', page)


def test_markup_is_escaped_everywhere(markup_page, markup):
    page = body(markup_page)
    assert "<img" not in page
    assert "<b>bold" not in page
    assert markup in words(page)


def test_only_the_sender_is_told_to_run_a_command(polarity, built):
    assert "polarity evaluate" in polarity("report").err
    assert "This was not measured" in body()
    assert not re.search("polarity |dbt|<code>", body())


def test_stale_figures_say_so(polarity, example_page, tmp_path):
    database = shutil.copy(example_page.with_suffix(".duckdb"), tmp_path / "polarity.duckdb")
    change("update held_out_accuracy set revision = revision - 1")
    polarity("load", write_csv("more.csv", [(5, "Lovely")]))
    assert "The accuracy is out of date" in polarity("report", "--db", database).err
    assert "Out of date" in body()
    assert "may be out of date" in body()
    assert not re.search("polarity[ .]", body())
    assert str(tmp_path) not in body()


def test_unrated_reviews_one_polarity_and_no_reviews(polarity):
    unrated = write_csv("unrated.csv", [("Not good",), ("A kettle",)], header=["text"])
    polarity("build", unrated, "--rating-column", "none")
    polarity("report")
    assert "Positive texts: 0. Negative: 1. Neutral:" in words(body())
    assert "With no ratings" in body()
    assert [review[2] for review in data("reviews")] == [None, None]
    assert data("figures")["products"][0]["stars"] is None

    polarity("build", write_csv("happy.csv", [(5, "Great"), (5, "Awful, horrible, the worst")]))
    polarity("report")
    assert "High stars, negative text 5★Awful" in words(body())

    polarity("remove", "unrated.csv", "happy.csv")
    polarity("report")
    assert (data("figures")["products"][0]["reviews"], data("reviews")) == (0, [])


@pytest.mark.parametrize("room", [3000, 50_000, 700_000])
def test_a_list_is_cut_to_fill_its_room(room):
    noise = random.Random(0)
    items = [noise.randbytes(noise.randrange(200)).hex() for _ in range(10_000)]
    encoded = packed_list(items, room)
    assert room - 2000 < len(encoded) <= room
    assert (held := unpacked(encoded)) == items[: len(held)]


def test_the_page_is_under_10_mb_for_any_corpus(polarity, built):
    # A quote mark is the longest character once escaped, and U+20000 the longest in a word.
    change(
        """
        create temp macro word() as repeat('𠀀', 200);
        create temp macro text() as repeat('"', 999) || 'a"b"c"d"e"f"g' || repeat('"', 999);
        create temp macro side(number) as ['positive', 'negative'][number % 2 + 1];
        create or replace temp view numbers as select range::int as number from range(1500);
        create temp macro noise(seed) as translate(
            array_to_string([md5(seed || n) for n in range(900)], ' '), '0123456789', 'ghijklmnop'
        );
        update reviews set text = text || noise(review_id), product = text() || review_key;
        update themes set theme = word();
        insert into shifter_rules by name select
            number::text as rule_id, side(number) as prior_polarity, number + 100 as rank,
            repeat(word() || ' ', 3) || '*' || repeat(' ' || word(), 3) as pattern,
            999999 as support, 0.1234 as confidence, 1234.5 as expected_flips
        from numbers;
        insert into rule_examples by name select
            number::text as rule_id, range as rank, 'a b c * e f g' as pattern, word() as word,
            4 as position, 1 as stars, text() as text
        from numbers, range(5);
        insert into domain_words by name select
            word() as word, 'd' as spelling, unnest(['learned', 'reversed']) as finding,
            side(number) as polarity, number as rank, 'ex-0001' as example_review_id,
            4 as example_position
        from numbers;
        insert into contradicting_reviews by name select
            text() || number as review_id, 1 as stars, side(number) as label, number as rank,
            text() as product, text() as text
        from numbers;
        """
    )
    polarity("report")
    assert 9e6 < Path("report.html").stat().st_size < 10e6
    assert "They are the first of 7" in words(body())
    assert len({product["name"] for product in data("figures")["products"]}) == 1 + 711


def test_the_database_is_never_overwritten(polarity, built):
    before = built.read_bytes()
    Path("link.html").symlink_to(built)
    assert "would overwrite" in polarity("report", "--out", "link.html", fails=True).err
    assert "must end in" in polarity("report", "--out", "report.pdf", fails=True).err
    assert built.read_bytes() == before


def test_a_database_must_be_built(polarity):
    assert "There is no database" in polarity("report", fails=True).err
    polarity("load", EXAMPLES / "reviews.csv")
    assert "Run `polarity build`" in polarity("report", fails=True).err
    assert not Path("report.html").exists()
