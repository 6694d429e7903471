"""The same models on Spark. Only the tests marked `spark` need Java."""

import random
import shutil
import subprocess
from collections import defaultdict

import duckdb
import pyarrow.parquet as pq
import pytest

from polarity_rules.database.connection import open_database
from polarity_rules.project.layout import public_models, source_tables
from polarity_rules.spark import handover, runtime, storage
from polarity_rules.spark.storage import Folder
from support import BIN, EXAMPLES, column, copy_clone, query, run_polarity, write_csv

SPARK = ("build", "--engine", "spark")
TWO_EXECUTORS = "local-cluster[2,1,1024]"
AWKWARD = "it's ${a} 100% {{ b"
DESCRIPTIONS = """
    select table_name, column_name, data_type, trim(columns.comment, chr(10)),
        trim(tables.comment, chr(10))
    from duckdb_columns() as columns join duckdb_tables() as tables using (table_oid, table_name)
    where tables.schema_name = 'main' order by table_name, column_index
"""


def assert_same_rows(ours, expected):
    """The engines' `ln` and `exp` differ in the last bit, which can move a fourth decimal."""

    def in_order(rows):
        return sorted(rows, key=lambda row: [repr(v) for v in row if not isinstance(v, float)])

    assert len(ours) == len(expected)
    for row, other in zip(in_order(ours), in_order(expected), strict=True):
        assert row == tuple(pytest.approx(v, abs=1e-3) if type(v) is float else v for v in other)


@pytest.fixture(scope="module", autouse=True)
def quick_java():
    """On so few reviews, Java's optimizing compiler costs more than it saves."""
    with pytest.MonkeyPatch.context() as patch:
        # Turning it off would also cut the code cache from 240 MB to 48, which a build can fill.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m")
        yield


@pytest.fixture(scope="module")
def on_spark(example, tmp_path_factory):
    """The built example, built again by two executors whose default file system is not the disk."""
    folder, conf = tmp_path_factory.mktemp("spark"), tmp_path_factory.mktemp("conf")
    (conf / "spark-defaults.conf").write_text(
        "spark.hadoop.fs.defaultFS viewfs://elsewhere/\n"
        f"spark.hadoop.fs.viewfs.mounttable.elsewhere.link./user {conf.as_uri()}\n"
    )
    shared = folder / "it's a $HOME, 100%"
    shared.mkdir()
    database = shutil.copy(example, folder / "polarity.duckdb")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("SPARK_CONF_DIR", str(conf))
        patch.setattr(handover, "ROWS_PER_FILE", 400)
        ran = run_polarity(
            *SPARK, "--db", database, "--spark-master", TWO_EXECUTORS, "--spark-storage", shared
        )
    assert f"on Spark ({TWO_EXECUTORS})" in ran.out
    assert "Stale" not in ran.err
    return database


@pytest.mark.spark
@pytest.mark.parametrize("table", public_models())
def test_public_tables_are_equal_on_both_engines(on_spark, example, table):
    assert_same_rows(query(f"from {table}", on_spark), query(f"from {table}", example))


@pytest.mark.spark
def test_types_and_descriptions_come_back(on_spark, example):
    assert query(DESCRIPTIONS, on_spark) == query(DESCRIPTIONS, example)


@pytest.mark.spark
def test_nothing_is_left_behind(on_spark):
    assert [path for path in on_spark.parent.rglob("*") if path.is_file()] == [on_spark]


@pytest.mark.spark
@pytest.mark.parametrize(
    "command",
    [("rules",), ("explain", "It used to be great"), ("evaluate", EXAMPLES / "reviews.csv")],
)
def test_other_commands_work_as_before(on_spark, example, polarity, command):
    assert polarity(*command, "--db", on_spark).out == polarity(*command, "--db", example).out


@pytest.mark.spark
def test_duckdb_can_take_over_with_a_selection(on_spark, example, polarity):
    shutil.copy(on_spark, "polarity.duckdb")
    assert "on DuckDB" in polarity("build", "--select", "shifter_rules").out
    assert_same_rows(query("from shifter_rules"), query("from shifter_rules", example))


def write_large_corpus(path):
    """Reviews as long as real ones, of the examples' sentences among a long tail of other words.

    Their Parquet is small and their tokens are many, which is when Spark broadcasts too much.
    """
    chance = random.Random(1)
    examples = duckdb.sql("select stars, text from read_csv(?)", params=[f"{EXAMPLES}/reviews.csv"])
    texts = defaultdict(list)
    for stars, text in examples.fetchall():
        texts[stars].append(text)

    def rare_words():
        numbers = (int(20_000 ** chance.random()) for _ in range(5))
        return " ".join("q" + "".join("aeioubdfgk"[int(d)] for d in str(n)) for n in numbers) + "."

    def review(stars):
        drawn = [stars, stars, stars, chance.randint(1, 5)]
        return stars, " ".join(f"{chance.choice(texts[s])} {rare_words()}" for s in drawn)

    return write_csv(path, [review(chance.randint(1, 5)) for _ in range(12_000)])


@pytest.mark.spark
def test_a_large_corpus_builds_with_the_defaults_and_its_scores_can_stay(polarity, tmp_path):
    write_large_corpus("large.csv")
    polarity("build", "large.csv", "--db", "duck.duckdb")
    ran = polarity(*SPARK, "large.csv", "--keep-in-spark")
    kept = tmp_path / "polarity.duckdb.spark"
    assert f"review_scores was left in Spark, as Parquet in {kept / 'review_scores'}" in ran.out
    for table in ("shifter_rules", "aspect_mentions", "statements", "product_themes"):
        assert_same_rows(query(f"from {table}"), query(f"from {table}", "duck.duckdb"))
    scores = duckdb.read_parquet(str(kept / "review_scores/*.parquet")).fetchall()
    assert_same_rows(scores, query("from review_scores", "duck.duckdb"))
    clues = duckdb.read_parquet(str(kept / "clue_scores/*.parquet")).count("*").fetchall()
    assert clues == query("select count(*) from clue_scores", "duck.duckdb")
    assert not {"clue_scores", "review_scores"} & set(column("show tables"))
    assert polarity("explain", "not good").out.startswith("negative")

    polarity("remove", "--review", column("select min(review_id) from reviews")[0])
    assert not list(kept.iterdir())


@pytest.mark.spark
def test_plain_dbt_works_after_a_load_and_seeds_stay_text(polarity, tmp_path):
    copy_clone(tmp_path)
    reason = f"{AWKWARD} %s \\'); --"
    header = ("action", "entry", "polarity", "reason")
    write_csv("seeds/overrides.csv", [("force", "Dont *", "", reason)], header)
    polarity("load", EXAMPLES / "reviews.csv")
    polarity("hand-over")
    before = {path.name for path in tmp_path.iterdir()}
    ran = subprocess.run(
        [BIN / "dbt", "build", "--target", "spark", "--select", "overrides", "stg_overrides"],
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout
    seeded = pq.read_table("target/spark/tables/polarity_rules.db/overrides").to_pylist()
    assert seeded == [dict(zip(header, ("force", "Dont *", None, reason), strict=True))]
    assert pq.read_table("target/spark/sources/seed_overrides")["entry"].to_pylist() == ["don't *"]
    assert {path.name for path in tmp_path.iterdir()} - before <= {"logs", "target", ".user.yml"}


def test_every_source_is_handed_over_in_files_that_split(example, tmp_path, monkeypatch):
    monkeypatch.setattr(handover, "ROWS_PER_FILE", 100)
    with open_database(example) as connection:
        handover.hand_over(connection, Folder.parse(tmp_path.as_uri()))
        for name in (*(table["name"] for table in source_tables()), "masks"):
            stored = connection.sql(f"from {name}").to_arrow_table()
            assert pq.read_table(tmp_path / "sources" / name).num_rows == stored.num_rows
    assert len(list((tmp_path / "sources/review_tokens").iterdir())) == 8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--spark-master", "localhost"), "is not a Spark master URL"),
        (("--spark-master", "spark://127.0.0.1:7077"), "A cluster needs --spark-storage"),
        (("--spark-storage", "nowhere://bucket/work"), "Arrow cannot reach"),
        (("--spark-storage", "work[1]"), "as a pattern"),
        (("--spark-storage", "absent"), "There is no folder"),
    ],
)
def test_bad_settings_are_refused_before_spark_starts(polarity, tmp_path, options, message):
    assert message in polarity(*SPARK, EXAMPLES / "reviews.csv", *options, fails=True).err
    assert not list(tmp_path.iterdir())


def test_a_folder_has_a_uri_for_spark_and_a_path_for_arrow(tmp_path, monkeypatch):
    awkward = tmp_path / "a b%20c"
    for given in (str(awkward), awkward.as_uri(), awkward.as_uri().replace("///", "/")):
        assert (Folder.parse(given).uri, Folder.parse(given).path) == (
            f"file:{awkward}",
            str(awkward),
        )
    monkeypatch.setattr(storage, "_open", lambda uri: (uri, "bucket/work/"))
    assert Folder.parse("s3a://bucket/work/") / "sources" == Folder(
        "s3a://bucket/work/sources", "s3://bucket/work/", "bucket/work/sources"
    )


def test_a_missing_extra_says_how_to_install_it(polarity, monkeypatch):
    monkeypatch.setattr(runtime, "find_spec", lambda _: None)
    assert 'pip install ".[spark]"' in polarity(*SPARK, fails=True).err


def test_a_missing_or_old_java_is_named(polarity, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "find_spec", lambda _: True)
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Java 17 or later, but there is no java" in polarity(*SPARK, fails=True).err
    java = tmp_path / "java"
    java.write_text("#!/bin/sh\necho 'openjdk version \"1.8.0_402\"' >&2\n")
    java.chmod(0o755)
    assert f"{java} is Java 8" in polarity(*SPARK, fails=True).err


def test_a_local_spark_binds_to_loopback(monkeypatch):
    monkeypatch.delenv("SPARK_LOCAL_IP", raising=False)
    for master in ("local[*]", TWO_EXECUTORS):
        assert runtime.environment(master)["SPARK_LOCAL_IP"] == "127.0.0.1"
