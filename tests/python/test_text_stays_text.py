"""Quotes, braces and control codes in reviews, paths and names are only text."""

import csv
import json
from pathlib import Path

from support import column, write_csv

ODD = 'it\'s "{{ 7*6 }}" {% x %} $1 #%s; --'


def test_in_reviews_paths_and_column_names(polarity):
    folder = Path(ODD)
    folder.mkdir()
    database = folder / f"{ODD}.duckdb"
    texts = [f"{ODD} not good", "'); drop table reviews; -- bad"]
    file = write_csv(folder / f"{ODD}.csv", zip("15", texts, strict=True), ("stars", ODD))

    polarity("build", file, "--text-column", ODD, "--db", database)
    polarity("score", file, "--text-column", ODD, "--db", database, "--out", folder / "out.jsonl")

    assert column("select text from reviews order by stars", database) == texts
    assert (
        json.loads(polarity("explain", texts[0], "--json", "--db", database).out)["text"]
        == texts[0]
    )
    assert len((folder / "out.jsonl").read_text().splitlines()) == 2

    model = folder / f"{ODD} model.csv"
    polarity("model", "save", model, "--db", database)
    assert polarity("explain", texts[0], "--model", model).out.startswith("negative")
    assert "has changed much" in polarity("model", "diff", model, database).out


def test_in_overrides(polarity, built):
    rows = [("force", "o'clock", "negative", ODD), ("force", "it's ain't *", "positive", ODD)]
    write_csv("overrides.csv", rows, ("action", "entry", "polarity", "reason"))
    polarity("build", "--overrides", "overrides.csv", "--select", "+weight_entries")

    assert column("select distinct reason from polarity_rules.stg_overrides") == [ODD]
    assert polarity("explain", "o'clock").out.startswith("negative")


def test_a_database_works_under_any_name(polarity, built):
    for name in ("polarity_rules.duckdb", "main.db", "scratch.duckdb"):
        Path(name).write_bytes(Path(built).read_bytes())
        assert polarity("explain", "not good", "--db", name).out.startswith("negative")
        assert column("select count(*) from review_scores", name) == [711]


def test_csv_output_starts_no_formula(polarity):
    write_csv("a.csv", [("=1+1", "=)", "@SUM(A1)")], ("review_id", "text", "shop"))
    polarity("score", "a.csv", "--keep-column", "shop", "--out", "out.csv")
    (row,) = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["review_id"], row["shop"]) == ("'=1+1", "'@SUM(A1)")
    assert row["explanation"].startswith("'=)")


def test_the_terminal_gets_no_control_codes(polarity):
    text = "\x1b[2J\x9b31m\u202egood\x07"
    for out in (polarity("explain", text).out, polarity("explain", text, "--json").out):
        assert "good" in out
        assert not set(out) & set("\x1b\x9b\u202e\x07")
    assert json.loads(out)["text"] == text
