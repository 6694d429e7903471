import gzip
import io
import json
import subprocess
import sys
import tarfile
import zipfile
from datetime import datetime
from functools import partial

import duckdb
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from polarity_rules.errors import PolarityError
from polarity_rules.reading import find_files

RECORDS = [{"stars": 5, "text": "good"}, {"stars": 1, "text": "bad"}]
REVIEWS = [(5, "good"), (1, "bad")]
CSV = "stars,text\n5,good\n1,bad\n"


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def tarred(files, compression=""):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode=f"w:{compression}") as archive:
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return out.getvalue()


def parquet(table):
    out = io.BytesIO()
    pq.write_table(table, out)
    return out.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=1),
        json.dumps({"message": "ok", "result": {"reviews": RECORDS}}),
        json.dumps({"ios": RECORDS[:1], "android": RECORDS[1:]}),
        json.dumps([{"product": "a", "reviews": [record]} for record in RECORDS]),
        json.dumps({"stars": {"0": 5, "1": 1}, "text": {"0": "good", "1": "bad"}}),
        json.dumps({"stars": [5, 1], "text": ["good", "bad"]}),
        json.dumps({"columns": ["stars", "text"], "data": REVIEWS}),
        json.dumps({"r1": RECORDS[0], "r2": RECORDS[1]}),
        json.dumps([{"im:rating": {"label": s}, "content": {"label": t}} for s, t in REVIEWS]),
        "\n\n".join(map(json.dumps, RECORDS)),
        "".join(json.dumps({"data": [record]}, indent=1) for record in RECORDS),
    ],
)
def test_json_layouts(load, content):
    assert load(content, "export").reviews == REVIEWS


def test_a_damaged_json_line_costs_only_itself(load):
    loaded = load('{"stars": 5, "te\n{"stars": 4, "text": "cut \\ud83d"}\n7\n{"text": "a"}\n')
    assert loaded.reviews == [(4, "cut \ufffd"), (None, "a")]
    assert loaded.rejects == {1: "damaged row: not valid JSON", 3: "damaged row: not a JSON object"}


def test_a_key_that_first_appears_late_is_found(load):
    content = '{"text": "a"}\n' * 2500 + '{"text": "b", "rating": 2}\n'
    assert load(content, ratings="optional").reviews[-1] == (2, "b")


def test_a_review_takes_the_fields_above_its_text(load):
    comments = [{"userComment": {"text": "good"}}, {"developerComment": {"text": "thanks"}}]
    review = {"reviewId": "r", "stars": 5, "date": "2024-03-04", "comments": comments}
    loaded = load(json.dumps({"app_id": "a", "reviews": [review]}))
    assert (loaded.reviews, loaded["source_id"], loaded["product"]) == ([REVIEWS[0]], ["r"], ["a"])
    assert loaded["reviewed_at"] == [datetime(2024, 3, 4)]


def test_a_products_own_fields_are_not_its_reviews(load):
    product = {"id": 1, "asin": "a", "rating": 3, "date": "2024-03-04", "reviews": RECORDS}
    loaded = load(json.dumps(product))
    assert (loaded.reviews, loaded["product"]) == (REVIEWS, ["a", "a"])
    assert loaded["source_id"] == loaded["reviewed_at"] == [None, None]


def test_partitions_are_columns(load):
    loaded = load(parquet(pa.table({"text": ["good"]})), "app_id=a%2Fb/stars=5/part0.parquet")
    assert (loaded.reviews, loaded["product"]) == ([(5, "good")], ["a/b"])


def test_typed_and_nested_parquet(load):
    table = pa.table(
        {
            "review_id": [7, 8],
            "review": [{"text": "good", "rating": 4.5}, {"text": None, "rating": 1.0}],
            "product": pa.array(["p", "p"]).dictionary_encode(),
            "date": pa.array([1709579268123456789] * 2, pa.timestamp("ns", "Asia/Tokyo")),
        }
    )
    for content in (parquet(table), gzip.compress(parquet(table))):
        loaded = load(content)
        assert (loaded.reviews, loaded.rejects) == ([(4, "good")], {2: "no text"})
        assert (loaded["source_id"], loaded["product"]) == (["7", "8"], ["p", "p"])
        assert loaded["reviewed_at"][0] == datetime(2024, 3, 4, 19, 7, 48, 123456)


def test_workbook_with_notes_and_two_review_sheets(load):
    content = workbook(
        Notes=[["Comments"], ["Exported on Monday"]],
        May=[[], [None, "Rating", "Text", "Date"], [None, 5, "good", datetime(2024, 5, 1)], []],
        June=[["Text", "Rating"], ["bad", 1.0], [None, 2]],
    )
    loaded = load(content)
    assert loaded.reviews == REVIEWS
    assert loaded["line"] == [3, 2, 3]
    assert loaded["reviewed_at"][0] == datetime(2024, 5, 1)
    assert loaded.rejects == {3: "no text (sheet 'June')"}
    assert "'Notes'" in loaded.notes
    assert load(content, table="june").reviews == [(1, "bad")]


@pytest.mark.parametrize(
    "pack", [zipped, *(partial(tarred, compression=kind) for kind in ("", "gz", "bz2", "xz"))]
)
def test_archive_of_several_files(load, pack):
    files = {
        "a.csv.gz": gzip.compress(CSV.encode()),
        "b/more.json": json.dumps(RECORDS),
        "c.parquet": parquet(pa.Table.from_pylist(RECORDS)),
        "README.txt": "Reviews\nThese came from the shop.",
        "__MACOSX/._a.csv": "junk",
        "prices.csv": "sku,price\na,1\n",
    }
    loaded = load(pack(files))
    assert loaded.reviews == REVIEWS * 3
    assert "prices.csv" in loaded.notes


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (gzip.compress(CSV.encode() * 50)[:-12], "a.csv.gz", "cut short"),
        (zipped({"a.csv": CSV})[:-30], "a.zip", "cut short"),
        (tarred({"a.csv": CSV * 99})[:999], "a.tar", "cut short"),
        (zipped({"a.zip": zipped({"a.csv": CSV})}), "a.zip", "inside an archive"),
        (zipped({"a.csv": CSV, "b.csv": "stars,words\n5,a\n"}), "a.zip", "b.csv.*--text-column"),
        (parquet(pa.Table.from_pylist(RECORDS))[:-9], "a.parquet", "as Parquet"),
        (zipped({"[Content_Types].xml": "<a/>"}), "a.xlsx", "as a workbook"),
        ('[{"text": "a"},\n{"text"', "a.json", "not valid JSON at line 2"),
        ("[" * 100_000, "a.json", "too deeply"),
    ],
    ids=range(9),
)
def test_broken_files(load, content, name, message):
    with pytest.raises(PolarityError, match=message):
        load(content, name)


def test_duckdb_tables_and_views(load, tmp_path):
    path = tmp_path / "it's {a}.db"
    with duckdb.connect(path) as connection:
        connection.execute(
            """create schema raw;
            create table raw."a ""b" as
            from (values (5::decimal(2, 1), 'good', uuid()), (1, 'bad', uuid())) t(stars, text, id);
            create view bad as from raw."a ""b" where stars = 1"""
        )
    loaded = load(path, table='raw.a "b')
    assert (loaded.reviews, len(loaded["source_id"][0])) == (REVIEWS, 36)
    assert load(path, table="BAD").reviews == [(1, "bad")]
    for table in (None, "absent"):
        with pytest.raises(PolarityError, match=r"--table: 'bad', 'raw\.a"):
            load(path, table=table)
    duckdb.connect(path).close()  # Nothing holds it read-only any more.


def test_find_files(save, tmp_path):
    wanted = [save(CSV, name) for name in ("a.CSV", "b.txt", "sub/c.json.gz")]
    for name in (".hidden.csv", "~$a.xlsx", ".git/d.csv", "photo.png", "x.duckdb", "README.txt"):
        save("Reviews\nfrom the shop\n", name)
    assert find_files([tmp_path, wanted[0]]) == wanted
    with pytest.raises(PolarityError, match="does not exist"):
        find_files([tmp_path / "absent.csv"])
    with pytest.raises(PolarityError, match="holds no"):
        find_files([save("", "photos/a.png").parent])


def test_importing_loads_no_slow_library():
    code = "import sys, polarity_rules.reading; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    slow = {"pandas", "duckdb", "chardet", "python_calamine", "pyarrow.parquet"}
    assert slow.isdisjoint(modules)
