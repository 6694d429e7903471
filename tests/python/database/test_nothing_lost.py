"""Crashes, full disks and other programs, all for real."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from polarity_rules.database.connection import FORMAT_VERSION
from polarity_rules.loading.publishing import editing
from support import BIN, EXAMPLES, change, column, write_csv

DATABASE = Path("polarity.duckdb")
COUNTS = "select count(*) from reviews union all select count(*) from review_scores"


def one_more():
    return write_csv("more.csv", [(5, "One more good review")])


def leftovers():
    return sorted(path.name for path in Path().glob("polarity.duckdb?*"))


@contextmanager
def another_program(read_only):
    """Hold the database in a second process, and give a function that runs SQL there."""
    program = (
        f"import duckdb, sys; c = duckdb.connect('{DATABASE}', read_only={read_only})\n"
        "for sql in sys.stdin: print(c.execute(sql).fetchall(), flush=True)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:

        def run(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert run("select 1") == "[(1,)]"
        yield run
        process.kill()


@pytest.mark.parametrize("moment", ["polarity.duckdb", "rows.arrow", "models"])
def test_kill_9_leaves_the_old_database_and_the_next_run_cleans_up(polarity, built, moment):
    before = DATABASE.read_bytes()
    write_csv("more.csv", [(5, f"Good review number {i}") for i in range(20_000)])
    # Say when dbt is half way, and wait there to be killed.
    program = (
        "import time, pathlib; from polarity_rules import building; "
        "from polarity_rules.project.dbt_process import Dbt\n"
        "def progress(step):\n"
        "    if 'clue_scores' in step: pathlib.Path('models').touch(); time.sleep(60)\n"
        "building.build(pathlib.Path('polarity.duckdb'), [pathlib.Path('more.csv')], "
        "building.LoadOptions(), building.BuildOptions(), Dbt(), progress)"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as process:
        while not (Path("models").exists() or list(Path().glob(f"*.work/*/{moment}"))):
            assert process.poll() is None
            time.sleep(0.002)
        process.send_signal(signal.SIGKILL)

    assert DATABASE.read_bytes() == before
    assert leftovers() == ["polarity.duckdb.work"]
    polarity("load", one_more())
    assert column(COUNTS) == [712, 711]
    assert leftovers() == []


@pytest.mark.parametrize("room", [-100_000, 100_000], ids=["while copying", "while writing"])
def test_a_full_disk_changes_nothing(polarity, room):
    polarity("load", one_more())
    before = DATABASE.read_bytes()
    write_csv("big.csv", [(5, f"Good review {i**5:x}") for i in range(60_000)])
    limit = len(before) + room

    ran = subprocess.run(
        [BIN / "polarity", "load", "big.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        capture_output=True,
        text=True,
    )

    assert ran.returncode == 1
    assert ran.stderr.startswith("Error: ")
    assert "too large" in ran.stderr
    assert DATABASE.read_bytes() == before
    assert leftovers() == []


def test_a_failed_data_test_publishes_nothing(polarity, built):
    change("insert into reviews from reviews limit 1")
    before = DATABASE.read_bytes()
    assert "review_scores" in polarity("build", one_more(), fails=True).err
    assert DATABASE.read_bytes() == before


def test_a_reader_neither_blocks_a_build_nor_breaks_and_users_tables_survive(polarity, built):
    change(
        "create table terms as select 42; create view mine as select count(*) from review_scores"
    )
    with another_program(read_only=True) as reader:
        polarity("build", one_more())
        assert reader("select count(*) from review_scores") == "[(711,)]"
    assert column("from main.terms union all from mine") == [42, 712]


def test_a_writer_is_not_overwritten_and_its_log_is_not_lost(polarity, built):
    with another_program(read_only=False) as writer:
        writer("create table notes as select 'unsaved'")
        assert "another program" in polarity("load", one_more(), fails=True).err
    assert leftovers() == ["polarity.duckdb.wal"]

    polarity("load", "more.csv")
    assert column("from notes") == ["unsaved"]
    assert leftovers() == []


def test_a_change_made_meanwhile_is_not_overwritten(polarity, built):
    with pytest.raises(Exception, match="changed"), editing(DATABASE):
        change("create table notes as select 'meanwhile'")
    assert column("from notes") == ["meanwhile"]


def test_the_log_of_a_deleted_database_is_not_replayed(polarity, built):
    with another_program(read_only=False) as writer:
        writer("create table notes as select 1")
    DATABASE.unlink()
    polarity("load", one_more())
    assert column("select count(*) from reviews") == [1]
    assert leftovers() == []


def test_a_second_writer_is_refused(polarity):
    with editing(DATABASE):
        ran = subprocess.run([BIN / "polarity", "load", one_more()], capture_output=True, text=True)
    assert ran.returncode == 1
    assert "Another polarity command" in ran.stderr


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda: DATABASE.write_text("stars,text\n" * 999), "not a DuckDB database"),
        (lambda: change("create table Reviews as select 1"), "named reviews"),
        (lambda: change("create view shifter_rules as select 1"), "named shifter_rules"),
    ],
)
def test_someone_elses_file_is_refused_untouched(polarity, prepare, cause):
    prepare()
    before = DATABASE.read_bytes()
    assert cause in polarity("build", EXAMPLES / "reviews.csv", fails=True).err
    assert DATABASE.read_bytes() == before


def test_a_damaged_database_is_called_that(polarity, built):
    damaged = bytearray(DATABASE.read_bytes())
    damaged[13_000::997] = b"x" * len(damaged[13_000::997])
    DATABASE.write_bytes(damaged)
    assert "Corrupt database file" in polarity("load", one_more(), fails=True).err
    assert DATABASE.read_bytes() == damaged


def test_a_users_table_is_not_replaced_by_a_model_of_the_same_name(polarity):
    polarity("load", one_more())
    change("create table review_scores as select 'mine'")
    assert "named review_scores" in polarity("build", fails=True).err
    assert column("from review_scores") == ["mine"]


@pytest.mark.parametrize(
    "command", [["load", EXAMPLES / "reviews.csv"], ["build"], ["explain", "a"]]
)
def test_a_newer_format_is_refused_untouched(polarity, built, command):
    newer = FORMAT_VERSION + 1
    change(f"update polarity_rules.settings set value = {newer} where name = 'format_version'")
    before = DATABASE.read_bytes()
    assert "Upgrade" in polarity(*command, fails=True).err
    assert DATABASE.read_bytes() == before


@pytest.mark.parametrize(
    ("path", "cause"),
    [(".", "folder"), ("absent/a.duckdb", "no folder"), ("a?.duckdb", "question")],
)
def test_a_path_that_cannot_hold_a_database_is_named(polarity, path, cause):
    assert cause in polarity("load", one_more(), "--db", path, fails=True).err


def test_the_file_is_in_the_storage_format_of_duckdb_1(example):
    assert int.from_bytes(example.read_bytes()[12:20], "little") == 64


@pytest.mark.parametrize("command", [["score", "more.csv"], ["rules"]])
def test_out_never_overwrites_an_input_or_the_database(polarity, built, command):
    one_more()
    Path("alias.csv").symlink_to(DATABASE)
    assert "would overwrite" in polarity(*command, "--out", "alias.csv", fails=True).err
    assert "would overwrite" in polarity("score", "more.csv", "--out", "more.csv", fails=True).err


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root may give a file away")
@pytest.mark.parametrize("command", ["load", "remove"])
def test_a_new_file_keeps_the_owner_group_and_mode(polarity, command):
    polarity("load", one_more())
    os.chown(DATABASE, 1234, 5678)
    DATABASE.chmod(0o640)
    polarity(command, "more.csv")
    status = DATABASE.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (1234, 5678, 0o640)


def test_much_free_space_is_not_published(polarity):
    polarity("load", one_more())
    change(
        "create table big as select random() from range(4000000); checkpoint;"
        "create table last as select 'mine'; checkpoint; drop table big"
    )
    before = DATABASE.stat().st_size
    polarity("load", "more.csv")
    assert DATABASE.stat().st_size < before / 3
    assert column("from last") == ["mine"]
