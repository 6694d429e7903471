"""The SQL that commands run without dbt is what dbt makes of the models."""

from polarity_rules.project import compiled
from polarity_rules.project.precompile import precompile


def test_the_stored_sql_is_current(dbt):
    stored = {path.name: path.read_text("utf-8") for path in compiled.FOLDER.iterdir()}
    assert stored == precompile(dbt), "Run `make sql`."


def test_a_plan_puts_parents_first_and_stops_at_what_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "FOLDER", tmp_path)
    for model, parents in {
        "top": "left right",
        "left": "base",
        "right": "base x",
        "base": "",
    }.items():
        (tmp_path / f"{model}.sql").write_text(f"{compiled.HEADER} {parents}\nselect 1")
    assert list(compiled.plan(["top"])) == ["base", "left", "right", "top"]
    assert list(compiled.plan(["top"], given={"left", "base"})) == ["right", "top"]
