"""dbt's parse is kept between commands, and never outlives the files that it is of."""

from pathlib import Path
from tempfile import mkdtemp

import pytest

from polarity_rules import building
from polarity_rules.project.dbt_process import Dbt
from polarity_rules.project.parse_cache import cached_parse
from support import column, write_csv


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "polarity-rules"


@pytest.fixture
def parse(cache, tmp_path):
    """Stand in for dbt on a project of one model, and give the earlier parse that it found."""

    def run(sql, target="duckdb"):
        project, target_path = tmp_path / "project", Path(mkdtemp(dir=tmp_path))
        (project / "models").mkdir(parents=True, exist_ok=True)
        (project / "models/model.sql").write_text(sql)
        file = target_path / "partial_parse.msgpack"
        with cached_parse(project, target, target_path):
            found = file.read_text() if file.exists() else None
            file.write_text(f"parse of {sql}")
        return found

    return run


def test_a_parse_serves_only_the_same_files_and_target(parse):
    assert parse("select 1") is None
    assert parse("select 2") is None
    assert parse("select 1", "spark") is None
    assert parse("select 1") == "parse of select 1"


def test_only_a_few_parses_are_kept(parse, cache):
    for number in range(40):
        parse(f"select {number}")
    assert len(list(cache.iterdir())) == 32


def test_a_cache_that_cannot_be_written_is_done_without(parse, cache):
    cache.parent.write_text("a file where the folder should be")
    assert [parse("select 1"), parse("select 1")] == [None, None]


def test_dbt_builds_from_a_kept_parse_and_replaces_a_damaged_one(cache, tmp_path):
    reviews = write_csv(tmp_path / "a.csv", [(5, "Good")])

    def build(name):
        options = building.BuildOptions(select=["masks"])
        with Dbt() as dbt:
            building.build(tmp_path / name, [reviews], building.LoadOptions(), options, dbt)
        assert column("select count(*) from polarity_rules.masks", tmp_path / name) == [62]
        (kept,) = cache.iterdir()
        return kept, kept.read_bytes()

    kept, first = build("first.duckdb")
    assert build("second.duckdb") == (kept, first)
    kept.write_bytes(first[:1000])
    assert len(build("third.duckdb")[1]) > 1000
