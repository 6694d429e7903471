from pathlib import Path

from support import column, write_csv

WITH_ID = ("review_id", "stars", "text")
IDS = "select review_id from reviews order by 1"


def test_removing_a_file_keeps_what_another_file_holds(polarity):
    polarity("load", write_csv("a.csv", [("x", 5, "Good"), ("y", 1, "Bad")], WITH_ID))
    polarity("load", write_csv("b.csv", [("y", 1, "Bad"), ("z", 2, "Poor"), ("w", 3, "")], WITH_ID))
    Path("b.csv").unlink()

    out = polarity("remove", "b.csv").out

    assert "Removed 1 review" in out
    assert "Kept 1 review" in out
    assert column(IDS) == ["x", "y"]
    assert column("select count(*) from polarity_rules.review_tokens") == [2]
    assert column("from load_rejects") == []


def test_removing_an_edit_names_the_file_with_the_earlier_text(polarity):
    polarity("load", write_csv("a.csv", [("x", 5, "Good")], WITH_ID))
    polarity("load", write_csv("b.csv", [("x", 1, "Bad")], WITH_ID))
    assert "a.csv. Load it again" in polarity("remove", "b.csv").err
    polarity("load", "a.csv")
    assert column("select text from reviews") == ["Good"]


def test_a_removed_review_leaves_the_built_tables_too(polarity, built):
    polarity("remove", "--review", "ex-0001")
    for table in ("reviews", "clue_scores", "review_scores"):
        assert column(f"select min(review_id) from {table}") == ["ex-0002"]


def test_an_unknown_name_removes_nothing(polarity):
    polarity("load", write_csv("a.csv", [("x", 5, "Good")], WITH_ID))
    assert "a.csv" in polarity("remove", "other.csv", fails=True).err
    assert "'nope'" in polarity("remove", "a.csv", "--review", "nope", fails=True).err
    assert column(IDS) == ["x"]
