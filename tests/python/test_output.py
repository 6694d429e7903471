import csv
import json
import resource
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.output import check_output, printable, replacing, write_table
from support import write_csv


def test_csv_text_cannot_start_a_formula(tmp_path):
    risky = ["=1+1", "+a", "-a", "@a", "\tx", "\rx", " \n=a", "＝a"]
    texts = [*risky, 'a "b",\n=c', "_ not *"]
    coded = pa.array(texts).dictionary_encode()
    table = pa.table({"text": texts, "coded": coded, "score": [-0.5] * 10, "list": [[1]] * 10})
    assert write_table(table, tmp_path / "out.CSV") == 10
    with (tmp_path / "out.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    safe = [f"'{text}" for text in risky] + texts[-2:]
    assert rows == [table.column_names] + [[text, text, "-0.5", "[1]"] for text in safe]


def test_parquet_and_json_keep_values(tmp_path):
    row = {"text": "=é", "n": Decimal("1.5"), "at": datetime(2024, 3, 4), "x": float("inf")}
    table = pa.Table.from_pylist([row])
    write_table(table.to_reader(), tmp_path / "out.parquet")
    write_table(table, tmp_path / "out.jsonl")
    assert pq.read_table(tmp_path / "out.parquet") == table
    written = json.loads((tmp_path / "out.jsonl").read_bytes())
    assert written == {"text": "=é", "n": 1.5, "at": "2024-03-04T00:00:00", "x": None}


def test_no_rows_still_give_a_header(tmp_path):
    assert write_table(pa.table({"a": pa.array([], pa.string())}), tmp_path / "out.csv") == 0
    assert (tmp_path / "out.csv").read_text("utf-8") == "\ufeffa\n"


@pytest.mark.parametrize("count", [0, 1, 5])
def test_json_is_one_list(tmp_path, count):
    table = pa.table({"word": pa.array(["جيد"] * count, pa.string())})
    write_table(table.to_reader(2), tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes()) == table.to_pylist()


@pytest.mark.parametrize("name", ["out.csv", "out.parquet", "out.jsonl"])
def test_a_full_disk_leaves_the_old_file(tmp_path, name):
    out = tmp_path / name
    out.write_text("old")
    table = pa.table({"n": range(20_000)})
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, before[1]))
    try:
        with pytest.raises(PolarityError, match="Cannot write"):
            write_table(table, out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


def test_replacing_keeps_a_private_file_private(tmp_path):
    out = tmp_path / "out.html"
    out.touch(0o600)
    with replacing(out) as temporary:
        temporary.write_text("new")
    assert (out.read_text(), out.stat().st_mode & 0o777) == ("new", 0o600)


def test_check_output(tmp_path):
    source, database = tmp_path / "in.csv", tmp_path / "db.parquet"
    source.touch()
    (tmp_path / "soft.csv").symlink_to(source)
    (tmp_path / "hard.csv").hardlink_to(source)
    (tmp_path / "folder.csv").mkdir()
    refused = dict.fromkeys(["in.csv", "soft.csv", "hard.csv", "db.parquet"], "would overwrite")
    refused |= {"a.txt": "must end in", "no/a.csv": "does not exist", "folder.csv": "not a regular"}
    for name, message in refused.items():
        with pytest.raises(PolarityError, match=message):
            check_output(tmp_path / name, [source, database])
    check_output(tmp_path / "a.html", [source], suffixes=(".html",))


def test_a_loaded_file_is_refused(polarity):
    Path("words.csv").write_text("word,polarity\ngood,positive\n")
    polarity("load", write_csv("mine.csv", [(5, "Good")]), "--lexicon", "words.csv")
    for name in ("mine.csv", "words.csv"):
        assert "was loaded into" in polarity("rules", "--out", name, fails=True).err
    check_output(write_csv("other.csv", []), [Path("polarity.duckdb")])


def test_printable():
    assert printable("a\x1b[31m\x9b\u202eb\r\nجيد 👩\u200d💻") == "a[31mb جيد 👩\u200d💻"
