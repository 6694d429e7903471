import html
import json
import operator
import re
import shutil
from pathlib import Path

import pytest

from support import EXAMPLES, change, column, query, write_csv


def body(page="report.html"):
    return Path(page).read_text("utf-8").partition("<script>")[0]


def words(markup):
    return " ".join(
        html.unescape(re.sub(r"<style>.*</style>|<[^>]*>", "", markup, flags=re.S)).split()
    )


def figures(markup, chart):
    return json.loads(re.search(rf'id="{chart}-chart"[^>]*?data-figures=\'(.*?)\'', markup)[1])


def test_the_page_leads_with_the_costliest_complaints(example_page):
    page, database = body(example_page), example_page.with_suffix(".duckdb")
    assert re.findall(r'<section id="(\w+)"', page)[:4] == [
        "complaints",
        "rises",
        "praise",
        "comparison",
    ]
    assert "What 711 reviews say 6 products January 2025 to December 2026 3.20★" in words(page)
    ((aspect, lost, count),) = query(
        "select aspect, stars_lost, complaints from product_aspects "
        "where product = 'Rain Jacket' and rank = 1",
        database,
    )
    jacket = page.partition("about <bdi>Rain Jacket")[2]
    first = re.search("<details.*?</details>", jacket, re.S)[0]
    assert words(first).startswith(f"{aspect} Read {count} reviews")
    assert float(re.search(r"<b>(0\.\d+)</b>", first)[1]) == pytest.approx(lost, abs=0.005)
    assert first.count('<small class="source">') == count


def test_a_report_for_one_product_holds_nothing_of_the_others(polarity, built):
    change("update reviews set text = text || ' SECRET' where product != 'Harbour Hotel'")
    polarity("report", "--product", "Harbour Hotel")
    page = body()
    assert "What 114 reviews say about Harbour Hotel" in words(page)
    others = query("select review_id, product, text from reviews where product != 'Harbour Hotel'")
    assert [each for row in others for each in (*row[:2], row[2][:-7]) if each in words(page)] == []
    assert "SECRET" not in page
    assert '<mark class="context">' in page.partition('id="rules-positive"')[2]
    assert sum(row["review_count"] for row in figures(page, "stars")) == 114
    assert "Try 'Harbour Hotel'" in polarity("report", "--product", "harbour", fails=True).err


def test_the_evidence_counts_what_was_read(example_page):
    page, database = body(example_page), example_page.with_suffix(".duckdb")
    (positive,) = column("select count(*) from review_scores where label = 'positive'", database)
    assert f"Positive texts: {positive}." in words(page)
    assert [(row["stars"], row["review_count"]) for row in figures(page, "stars")] == query(
        "select stars, count(*) from reviews group by all order by stars desc", database
    )


def test_accuracy_stands_beside_the_lexicon_alone(example_page):
    stored = dict(
        query(
            "select method, balanced_accuracy from held_out_accuracy",
            example_page.with_suffix(".duckdb"),
        )
    )
    bars = figures(body(example_page), "accuracy")
    assert bars[0] == ["Standard word list alone", stored["lexicon alone"]]
    assert bars[-1] == ["With learned words and rules", stored["everything"]]
    assert "Out of date" not in body(example_page)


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


def test_the_trend_adds_up_to_all_reviews(example_page):
    trend = figures(body(example_page), "trend")
    assert (trend["grain"], trend["period"][0]) == ("month", "2025-01-01")
    assert sum(trend["reviews"]) == 711
    stars = sum(map(operator.mul, trend["stars"], trend["reviews"])) / 711
    assert stars == pytest.approx(3.2, abs=0.01)


@pytest.mark.parametrize(("days", "grain", "periods"), [(10, "day", 10), (140, "week", 20)])
def test_a_short_span_has_short_periods(polarity, built, days, grain, periods):
    change(f"update daily_sentiment set reviewed_on = date '2024-01-01' + (rowid % {days})::int")
    polarity("report")
    trend = figures(body(), "trend")
    assert (trend["grain"], len(trend["period"])) == (grain, periods)


def test_arabic_slots_are_typed_words_from_right_to_left(arabic_page):
    page = body(arabic_page)
    slots = map(words, re.findall(r'<span class="slots" dir="rtl">(.*?)</span>', page, re.S))
    assert "كان بالبداية positive word" in slots
    assert re.search(r'<q dir="rtl">[^\n]*Ok <mark class="context">كان', page)
    assert 'id="comparison"' not in page
    assert 'id="time"' not in page


def test_markup_is_escaped_everywhere(markup_page, markup):
    page = body(markup_page)
    assert "<img" not in page
    assert "<b>bold" not in page
    assert markup in words(page)


def test_missing_accuracy_says_how_to_get_it(polarity, built):
    assert "polarity evaluate" in polarity("report").err
    assert "Not measured yet. Run polarity evaluate" in words(body())


def test_stale_figures_say_so(polarity, example_page, tmp_path):
    database = shutil.copy(example_page.with_suffix(".duckdb"), tmp_path / "polarity.duckdb")
    change("update held_out_accuracy set revision = revision - 1")
    polarity("load", write_csv("more.csv", [(5, "Lovely")]))
    assert "The accuracy is out of date" in polarity("report", "--db", database).err
    assert "Out of date" in body()
    assert "polarity.duckdb has changed since it was built" in body()
    assert str(tmp_path) not in body()


def test_unrated_reviews_one_polarity_and_no_reviews(polarity):
    unrated = write_csv("unrated.csv", [("Not good",), ("A kettle",)], header=["text"])
    polarity("build", unrated, "--rating-column", "none")
    polarity("report")
    assert "Positive texts: 0. Negative: 1. Neutral:" in words(body())
    assert "there are no rated reviews" in body()

    polarity("build", write_csv("happy.csv", [(5, "Great"), (5, "Awful, horrible, the worst")]))
    polarity("report")
    assert "High stars, negative text 5★Awful" in words(body())

    polarity("remove", "unrated.csv", "happy.csv")
    polarity("report")
    assert "What 0 reviews say" in body()


def test_the_page_is_under_10_mb_for_any_corpus(polarity, built):
    # A quote mark is the longest character once escaped, and U+20000 the longest in a word.
    change(
        """
        create temp macro word() as repeat('𠀀', 200);
        create temp macro text() as repeat('"', 999) || 'a"b"c"d"e"f"g' || repeat('"', 999);
        create temp macro side(number) as ['positive', 'negative'][number % 2 + 1];
        create or replace temp view numbers as select range::int as number from range(1500);
        update reviews set text = text(), product = review_key % 60;
        create or replace table aspect_mentions as select
            review_key, word() || range as aspect, 4 as position, 1 as length,
            side(range // 15 + 1) as polarity, 1.5 as score
        from reviews, range(25);
        comment on table aspect_mentions is 'Mentions';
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
        insert into product_sentiment by name
        select text() || number as product, 9 as review_count, 0.5 as positive_share from numbers;
        insert into daily_sentiment by name select
            text() || number as product, date '1900-01-01' + 400 * range::int as reviewed_on,
            7 as review_count, 3 as positive_texts, 4 as negative_texts
        from numbers, range(100) where number < 100;
        insert into contradicting_reviews by name select
            text() || number as review_id, 1 as stars, side(number) as label, number as rank,
            text() as product, text() as text
        from numbers;
        """
    )
    polarity("report")
    assert 9e6 < Path("report.html").stat().st_size < 10e6
    assert "The table shifter_rules has all 7" in words(body())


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
