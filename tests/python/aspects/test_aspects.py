"""Building aspects, editing them, and finding them in new text."""

import csv
import random
import shutil
from pathlib import Path

import pandas as pd
import pytest

from polarity_rules import PolarityError, Scorer
from support import EXAMPLES, column, query, run_polarity, write_csv

THINGS = ("screen", "battery", "ads", "ad", "customer service", "dark mode", "charger", "cable")
GOOD, BAD = ("great", "excellent", "lovely"), ("terrible", "awful", "horrible")
FAILURES = ("I can't send", "I am unable to send", "It is not sending")
EDITS = ("action", "entry", "aspect", "reason")


def reviews(count=900):
    draw = random.Random(1).choice
    for number in range(count):
        stars = draw((1, 5))
        opinions = GOOD if stars == 5 else BAD
        sentences = [
            f"The {draw(THINGS)} is {draw(('very ', ''))}{draw(opinions)}",
            f"I {'love' if stars == 5 else 'hate'} the {draw(THINGS)}",
            draw(("This app is", "The time is", "I think Zorbly is", "The thing is")) + " "
            f"{draw(opinions)}",
            draw((*FAILURES, "It keeps crashing", "It crashes")) if stars == 1 else "I send a lot",
        ]
        yield stars, ". ".join([*sentences, str(number)])


@pytest.fixture(scope="module")
def database(shared_dbt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("aspects")
    file = write_csv(folder / "reviews.csv", reviews())
    run_polarity("build", file, "--db", folder / "polarity.duckdb")
    return folder / "polarity.duckdb"


@pytest.fixture(scope="module")
def scorer(database):
    with Scorer(database) as opened:
        yield opened


def said(scorer, text):
    return [(each.aspect, each.polarity) for each in scorer.aspects(text).mentions]


def test_things_are_aspects_but_the_product_and_empty_nouns_are_not(database):
    found = set(column("select aspect from aspect_mentions", database))
    for spellings in ({"ad", "ads"}, {"crashing", "crashes"}):
        assert len(found & spellings) == 1
        found -= spellings
    assert found == {"screen", "battery", "customer service", "dark mode", "charger", "cable"}


@pytest.mark.parametrize(
    "text",
    [
        "Great screen but the battery is awful",
        "Great screen, horrible battery.",
        "The screen was lovely and the battery was terrible.",
        "The screen is great. The battery is not great",
    ],
)
def test_a_mention_has_the_polarity_of_its_statement(scorer, text):
    assert said(scorer, text) == [("screen", "positive"), ("battery", "negative")]


def test_each_stored_mention_lies_in_the_statement_whose_score_it_has(example):
    sound = """
        select m.score = s.score and m.position between s.position and s.position + s.length - 1
        from aspect_mentions m left join polarity_rules.statement_scores s
        on m.review_key = s.review_key and m.statement_position = s.position"""
    assert set(column(sound, example)) == {True}


def test_things_that_touch_in_a_clause_are_one_mention(scorer):
    mentions = scorer.aspects("charger cable, screen. Dark mode screen").mentions
    assert [each.words for each in mentions] == ["charger cable", "screen", "Dark mode screen"]
    assert mentions[2].aspect == "dark mode"


def test_offsets_are_those_of_the_text_as_typed(scorer):
    text = "😀 <b>İyi</b> &amp; lovely Customer  SERVICE, awful ADS"
    mentions = scorer.aspects(text).mentions
    assert [text[each.start : each.end] for each in mentions] == ["Customer  SERVICE", "ADS"]
    assert [each.words for each in mentions] == ["Customer  SERVICE", "ADS"]


def test_a_score_does_not_depend_on_where_its_sentence_stands(scorer):
    draw = random.Random(2)
    words = [*THINGS, *GOOD, *BAD, "but", "blorp", "blorp", "blorp,", "blorp.", "not"]
    for _ in range(5):
        text = " ".join(draw.choices(words, k=40))
        alone, *moved = scorer.aspects([f"{'blorp ' * n}. {text}" for n in range(0, 70, 3)])
        assert alone.mentions
        for each in moved:
            assert [mention.score for mention in each.mentions] == pytest.approx(
                [mention.score for mention in alone.mentions], abs=0.02
            )


def test_the_scorer_answers_in_the_shape_that_it_was_asked_in(scorer):
    assert [len(each.mentions) for each in scorer.aspects(["great screen", "", None])] == [1, 0, 0]
    table = scorer.aspects(pd.DataFrame({"body": ["awful cable"]}, index=[7]), column="body")
    assert table["mentions"][7][0].aspect == "cable"


def test_a_saved_model_finds_what_the_build_found(example, polarity):
    polarity("model", "save", "model.csv", "--db", example)
    file = EXAMPLES / "reviews.csv"
    polarity("aspects", file, "--out", "out.csv", "--model", "model.csv", "--keep-column", "stars")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as written:
        rows = list(csv.DictReader(written))
    stored = query(
        """select review_id, aspect, polarity, score, stars::int, text
        from aspect_mentions join reviews using (review_id) order by review_id, position""",
        example,
    )
    assert len(rows) == len(stored) > 100
    for row, (*mention, text) in zip(rows, stored, strict=True):
        names = (row["review_id"], row["aspect"], row["polarity"])
        assert [*names, float(row["score"]), int(row["stars"])] == mention
        assert text[int(row["span_start"]) : int(row["span_end"])] == row["words"]


def test_a_file_with_no_mention_gives_a_header(database, polarity):
    write_csv("texts.csv", [("blorp",), ("",)], ["text"])
    ran = polarity("aspects", "texts.csv", "--out", "out.csv", "--db", database)
    assert "Wrote 0 mentions to out.csv." in ran.out
    assert list(pd.read_csv("out.csv"))[:4] == ["review_id", "aspect", "span_start", "span_end"]


def test_a_model_with_no_aspects_says_so():
    with pytest.raises(PolarityError, match="has no aspects"):
        Scorer().aspects("great screen")


def test_a_person_can_merge_rename_add_and_veto(database, polarity):
    shutil.copy(database, "polarity.duckdb")
    edits = [
        ("merge", "Cable", "charger", "one box"),
        ("rename", "charger", "power supply", "our word"),
        ("rename", "ADS", "Adverts, '=paid'", "our word"),
        ("add", "sign-up flow", "", "new this month"),
        ("veto", "dark mode", "", "not ours"),
    ]
    polarity("build", "--aspects", write_csv("edits.csv", edits, EDITS))
    with Scorer("polarity.duckdb") as edited:
        text = "cable, charger, ad, ads, Sign up flow, dark mode, screen"
        assert [aspect for aspect, _ in said(edited, text)] == [
            *["power supply"] * 2,
            *["Adverts, '=paid'"] * 2,
            "sign-up flow",
            "screen",
        ]


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([("drop", "ads", "", "why")], "line 2: the action must be"),
        ([("merge", "ads", "", "why")], "give the aspect"),
        ([("veto", "ads", "ad", "why")], "a veto takes no aspect"),
        ([("veto", "ads", "", "")], "give a reason"),
        ([("add", "a b c d e", "", "why")], "not 1 to 4 words"),
        ([("veto", "ads", "", "why"), ("rename", "Ads", "x", "why")], "two things"),
    ],
)
def test_a_faulty_edit_is_named(built, polarity, edits, message):
    file = write_csv("edits.csv", edits, EDITS)
    assert message in polarity("build", "--aspects", file, fails=True).err
