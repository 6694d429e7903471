"""The SQL that commands run without dbt is made on first use, and follows the project's files."""

import json
import shutil

import pytest

from polarity_rules.project import compiled, layout
from polarity_rules.project.dbt_process import Dbt


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Stand in for dbt and the cache. Give a function that counts what a new process compiles."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(compiled, "SHIPPED", tmp_path / "compiled.json")
    calls = []
    monkeypatch.setattr(Dbt, "__init__", lambda _: None)
    monkeypatch.setattr(Dbt, "__exit__", lambda *_: None)
    monkeypatch.setattr(Dbt, "compile", lambda _: calls.append(1) or {"one": "select 1"})

    def count():
        calls.clear()
        assert compiled._models.__wrapped__() == {"one": "select 1"}
        return len(calls)

    return count


def test_it_is_compiled_once_for_each_state_of_the_project(compiles, monkeypatch):
    assert [compiles(), compiles()] == [1, 0]
    monkeypatch.setattr(compiled, "project_digest", lambda: "edited")
    assert [compiles(), compiles()] == [1, 0]


def test_a_damaged_cache_is_replaced(compiles, tmp_path):
    compiles()
    (kept,) = tmp_path.glob("cache/*/*.json")
    kept.write_bytes(kept.read_bytes()[:20])
    assert [compiles(), compiles()] == [1, 0]


def test_without_a_cache_only_a_wheel_of_the_same_project_spares_the_wait(compiles, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    compiled.SHIPPED.write_text(json.dumps({"another": {"one": "select 2"}}))
    assert [compiles(), compiles()] == [1, 1]
    compiled.SHIPPED.write_text(json.dumps({layout.project_digest(): {"one": "select 1"}}))
    assert compiles() == 0


def test_the_digest_follows_a_macro_and_not_the_folder(tmp_path, monkeypatch):
    digest = layout.project_digest()
    for folder in ("macros", "models", "seeds"):
        shutil.copytree(layout.PROJECT / folder, tmp_path / folder)
    shutil.copy(layout.PROJECT / "dbt_project.yml", tmp_path)
    monkeypatch.setattr(layout, "PROJECT", tmp_path)
    assert layout.project_digest.__wrapped__() == digest
    (tmp_path / "macros/engines/rounded.sql").write_text("{# edited #}")
    assert layout.project_digest.__wrapped__() != digest


def test_a_plan_puts_parents_first_and_stops_at_what_is_given():
    steps = list(compiled.plan(["review_scores"]))
    for place, model in enumerate(steps):
        assert not set(compiled.parents(model)) & set(steps[place:])
    assert "stg_tokens" in steps
    assert list(compiled.plan(["review_scores"], compiled.parents("review_scores"))) == steps[-1:]


def test_python_and_dbt_agree_on_which_models_are_public(dbt):
    assert sorted(dbt.names(["access:public"])) == layout.public_models()
