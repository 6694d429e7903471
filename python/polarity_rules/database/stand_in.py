"""Let a command that only reads work on a database which first needs an upgrade or a build."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from polarity_rules.database.catalog import drop_results, is_package
from polarity_rules.database.connection import OWN_SCHEMA, awaits_build
from polarity_rules.database.publishing import Draft
from polarity_rules.database.settings import write_settings
from polarity_rules.loading.word_files import store_seeds
from polarity_rules.project.dbt_process import Dbt


def stand_in(path: Path, *, with_results: bool) -> Path:
    """Give a temporary copy in this release's format, built again if its results are wanted."""
    return _made(path, with_results, path.stat().st_ino, path.stat().st_mtime_ns)


@cache
def _made(path: Path, with_results: bool, *_state: int) -> Path:
    folder = Path(tempfile.mkdtemp(prefix="polarity-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    draft = Draft(path, folder, as_package=False)
    shutil.copyfile(path, draft.path)
    if (log := Path(f"{path.resolve()}.wal")).exists():
        shutil.copyfile(log, f"{draft.path}.wal")
    with draft.open() as connection:
        if not (with_results and awaits_build(connection)):
            return draft.path
        write_settings(connection, is_stand_in=True)
        variables = {"polarity_public_schema": OWN_SCHEMA} if is_package(connection) else {}
        drop_results(connection)
        store_seeds(connection)
    with Dbt() as dbt:
        dbt.build(draft.path, (), variables, tests=False)
    return draft.path
