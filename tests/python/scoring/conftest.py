"""A made-up corpus, built once, and scorers that the tests share."""

import pytest

import made_up
from polarity_rules import Scorer
from support import run_polarity, write_csv


@pytest.fixture(scope="session")
def planted(shared_dbt, tmp_path_factory):
    """The made-up English reviews, built. Tests must not change it."""
    folder = tmp_path_factory.mktemp("planted")
    file = write_csv(folder / "reviews.csv", made_up.english_reviews(), made_up.HEADER)
    run_polarity("build", file, "--db", folder / "planted.duckdb")
    return folder / "planted.duckdb"


@pytest.fixture(scope="session")
def planted_scorer(planted):
    return Scorer(planted)


@pytest.fixture(scope="session")
def scorer(example):
    return Scorer(example)


@pytest.fixture(scope="session")
def unlearned():
    return Scorer()
