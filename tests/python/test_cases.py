"""Each case in cases/cases.toml gives the result that it states."""

import tomllib
from pathlib import Path

import pytest

from support import query

FOLDER = Path(__file__).with_name("cases")
CASES = tomllib.loads((FOLDER / "cases.toml").read_text("utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_case(polarity, tmp_path, monkeypatch, case):
    monkeypatch.chdir(FOLDER)
    database = tmp_path / "case.duckdb"
    for arguments in case["loads"]:
        ran = polarity("load", *arguments, "--db", database, fails="refusal" in case)
    if "refusal" in case:
        assert case["refusal"] in ran.err
    else:
        assert query(case["query"], database) == list(map(tuple, case["rows"]))
