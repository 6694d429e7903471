import csv
from pathlib import Path

import pytest

from support import EXAMPLES, INPUTS, column, query, write_csv

with (INPUTS / "plain.csv").open(encoding="utf-8", newline="") as plain:
    TWELVE = sorted((row["text"].split(), int(row["stars"])) for row in csv.DictReader(plain))
ASKS = {
    "ask_ten_point.csv": ("--rating-scale", "1..10"),
    "ask_two_texts.csv": ("--text-column", "review"),
}
SAMPLES = sorted(path.name for path in INPUTS.glob("[!.]*") if path.suffix != ".md")
CLUES = "select word from polarity_rules.vocabulary where prior_polarity is not null order by 1"


@pytest.mark.parametrize("name", SAMPLES)
def test_files_as_people_save_them_give_the_same_twelve_reviews(polarity, name):
    if name in ASKS:
        assert ASKS[name][0] in polarity("load", INPUTS / name, fails=True).err
        assert list(Path().iterdir()) == []

    polarity("load", INPUTS / name, *ASKS.get(name, ()))

    found = query("select text, stars from reviews")
    assert sorted((text.split(), stars) for text, stars in found) == TWELVE
    assert b"private-name" not in Path("polarity.duckdb").read_bytes()


def test_every_row_is_accounted_for(polarity):
    write_csv("a.csv", [(5, "Good"), ("", "Not rated"), (4, " "), ("five-ish", "Hm")])
    for loaded in ("2 loaded + 0 already present", "0 loaded + 2 already present"):
        assert f"Read 4 rows = {loaded} + 2 rejected." in polarity("load", "a.csv").out
        assert query("select stars, text from reviews order by 2") == [
            (5, "Good"),
            (None, "Not rated"),
        ]
        assert column("select line from load_rejects order by 1") == [4, 5]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "a.csv"), ("", "empty"), ("stars,x\n5,y\n", "--text-column")],
)
def test_one_bad_file_stops_the_whole_load_with_its_cause(polarity, content, cause):
    if content is not None:
        Path("a.csv").write_text(content)
    error = polarity("load", write_csv("good.csv", [(5, "Good")]), "a.csv", fails=True).err
    assert cause in error
    assert error.count("\n") == 1
    assert not Path("polarity.duckdb").exists()


def test_a_file_of_bare_ratings_is_refused_alone_and_rejected_among_others(polarity):
    write_csv("june.csv", [(5, ""), (4, "")])
    assert "no text" in polarity("load", "june.csv", fails=True).err
    write_csv("july.csv", [(5, "Good")])
    assert "1 loaded + 0 already present + 2 rejected" in polarity("load", ".").out


def test_a_file_with_no_rows_is_refused_alone_and_passed_over_among_others(polarity):
    assert "no rows" in polarity("load", write_csv("june.csv", []), fails=True).err
    write_csv("july.csv", [(5, "Good")])
    assert "1 row = 1 loaded" in polarity("load", ".").out


def test_what_many_files_share_is_said_once(polarity):
    for number in range(3):
        write_csv(f"{number}.csv", [[f"Text {number}"]], ["text"])
    ran = polarity("load", ".")
    assert ran.out.count("Columns: text 'text'") == 1
    assert ran.err.count("no rating column") == 1
    assert "0.csv and 2 more" in ran.err


def test_markup_stays_in_the_text_and_out_of_the_tokens(polarity):
    polarity("load", write_csv("a.csv", [(5, "Good<br />&amp; cheap")]))
    assert column("select text from reviews") == ["Good<br />&amp; cheap"]
    assert column("select word from polarity_rules.vocabulary order by 1") == ["cheap", "good"]


def test_a_new_lexicon_tags_what_is_stored_and_is_remembered(polarity):
    polarity("load", write_csv("a.csv", [(5, "good and sturdy :D")]))
    assert column(CLUES) == ["good"]

    write_csv(
        "mine.csv", [("Sturdy", 1), ("flimsy", -1), ("falls apart", -1)], ("word", "polarity")
    )
    assert "2 words; 1 unused" in polarity("load", "--lexicon", "mine.csv").out
    Path("mine.csv").unlink()
    polarity("load", write_csv("b.csv", [(1, "bad and flimsy")]))
    assert column(CLUES) == ["flimsy", "sturdy"]


def test_scoring_waits_for_a_build_after_a_new_lexicon_but_not_after_the_same(polarity, built):
    polarity("load", "--lexicon", "vader")
    assert polarity("explain", "good").err == ""
    polarity("load", "--lexicon", "none")
    assert "polarity build" in polarity("explain", "good", fails=True).err


def test_a_file_in_another_language_is_loaded_and_named(polarity):
    assert "English (assumed" in polarity("load", write_csv("a.csv", [(5, "Good")])).out
    assert "Language: Arabic (detected)." in polarity("load", EXAMPLES / "reviews_ar.csv").out
    assert column("select count(*) from polarity_rules.lexicon") == [0]


def test_a_new_language_tokenizes_what_is_stored_again(polarity):
    polarity("load", write_csv("a.csv", [(5, "KIRIK"), (4, "kırık")]), "--language", "en")
    assert column("select count(distinct terms) from polarity_rules.review_tokens") == [2]
    polarity("load", "--language", "tr")
    assert column("select terms from polarity_rules.review_tokens") == [[1], [1]]
