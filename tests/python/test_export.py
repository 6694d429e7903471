import csv
import shutil
from pathlib import Path

import pyarrow.parquet as pq

from polarity_rules.database.catalog import LOADER_TABLES
from polarity_rules.project.layout import public_models
from support import EXAMPLES, column, write_csv


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*")}


def test_every_public_table_is_written_whole(polarity, built):
    polarity("export", "new/tables")
    files = list(Path("new/tables").glob("*.parquet"))
    assert {file.stem for file in files} == {*public_models(), *LOADER_TABLES}
    for file in files:
        table = pq.read_table(file)
        assert [len(table)] == column(f"select count(*) from {file.stem}")
        assert not {"review_key", "code"} & set(table.column_names)
    assert pq.read_table("new/tables/reviews.parquet")["review_id"][0].as_py() == "ex-0001"


def test_the_order_of_loading_changes_no_file(polarity, example):
    with (EXAMPLES / "reviews.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    polarity("build", write_csv("backwards.csv", rows[::-1], header))
    polarity("export", "backwards", "--format", "csv")
    polarity("export", "forwards", "--format", "csv", "--db", example)
    assert contents("backwards") == contents("forwards")
    assert b'"not *"' in contents("forwards")["shifter_rules.csv"]


def test_a_second_export_replaces_the_first(polarity):
    polarity("load", write_csv("first.csv", [(5, "Good")]))
    assert "not built yet" in polarity("export", "out", "--format", "csv").err
    polarity("load", write_csv("second.csv", [(1, "=1+1 is bad")]))
    polarity("export", "out", "--format", "csv")
    assert contents("out").keys() == {f"{table}.csv" for table in LOADER_TABLES}
    assert b'"\'=1+1 is bad"' in contents("out")["reviews.csv"]


def test_a_loaded_file_is_never_overwritten(polarity):
    Path("data").mkdir()
    polarity("load", write_csv("data/reviews.csv", [(5, "Good")]))
    before = contents("data")
    ran = polarity("export", "data", "--format", "csv", fails=True)
    assert "would overwrite data/reviews.csv" in ran.err
    assert contents("data") == before


def test_only_an_earlier_export_is_overwritten(polarity):
    polarity("load", write_csv("first.csv", [(5, "Good")]))
    polarity("export", "out", "--format", "csv")
    for folder in (".", "out"):
        write_csv(f"{folder}/reviews.csv", [(1, "Mine")])
        ran = polarity("export", folder, "--format", "csv", fails=True)
        assert "not as an earlier export left it" in ran.err
        assert "Mine" in Path(folder, "reviews.csv").read_text()


def test_the_database_is_never_overwritten(polarity, example):
    shutil.copy(example, "reviews.parquet")
    assert "would overwrite" in polarity("export", ".", "--db", "reviews.parquet", fails=True).err
    assert Path("reviews.parquet").read_bytes() == example.read_bytes()


def test_bad_places_take_one_line(polarity, built):
    assert "is not a folder" in polarity("export", built, fails=True).err
    assert "no database" in polarity("export", "out", "--db", "missing.duckdb", fails=True).err
    assert not Path("out").exists()
