"""One database trained on the examples, with no reviews."""

import shutil

import pytest

from support import EXAMPLES, run_polarity


@pytest.fixture(scope="session")
def trained_example(shared_dbt, tmp_path_factory):
    """Tests must not change it."""
    database = tmp_path_factory.mktemp("trained") / "trained.duckdb"
    run_polarity(
        *("train", "--db", database),
        *("--phrases", EXAMPLES / "phrases.csv", "--sentences", EXAMPLES / "sentences.csv"),
    )
    return database


@pytest.fixture
def trained(trained_example, tmp_path):
    """A copy of it, as the default database of `polarity`."""
    return shutil.copy(trained_example, tmp_path / "polarity.duckdb")
