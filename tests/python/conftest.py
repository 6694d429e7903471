"""Fixtures. dbt takes seconds to start, so all tests share one, and one built example."""

import shutil
from contextlib import nullcontext

import pytest

from polarity_rules.project.dbt_process import Dbt
from support import EXAMPLES, run_polarity


@pytest.fixture(scope="session", autouse=True)
def cache_folder(request):
    """Keep what dbt parsed and compiled out of the home folder, and for the next run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(request.config.cache.mkdir("home")))
        # The tests of themes ask for the encoder. The others need not wait for it.
        patch.setenv("POLARITY_ENCODER", "none")
        yield


@pytest.fixture(scope="session")
def dbt():
    with Dbt() as shared:
        yield shared


@pytest.fixture(scope="session")
def shared_dbt(dbt):
    """Make the commands use the shared dbt in place of starting their own."""
    with pytest.MonkeyPatch.context() as patch:
        for module in ("learn", "context", "evaluate"):
            patch.setattr(f"polarity_rules.cli.{module}.Dbt", lambda: nullcontext(dbt))
        yield


@pytest.fixture
def polarity(shared_dbt, tmp_path, monkeypatch):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("POLARITY_DB", raising=False)
    return run_polarity


@pytest.fixture(scope="session")
def example(shared_dbt, tmp_path_factory):
    """The example reviews, built. Tests must not change it."""
    database = tmp_path_factory.mktemp("example") / "example.duckdb"
    run_polarity("build", EXAMPLES / "reviews.csv", "--db", database)
    return database


@pytest.fixture
def built(example, tmp_path):
    """A copy of the built example, as the default database of `polarity`."""
    return shutil.copy(example, tmp_path / "polarity.duckdb")
