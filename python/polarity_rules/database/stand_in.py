"""Let a command that only reads work on a database which first needs an upgrade or a build."""

import atexit
import logging
import shutil
import tempfile
from functools import cache
from pathlib import Path

from polarity_rules.database.catalog import drop_results, is_package
from polarity_rules.database.connection import OWN_SCHEMA
from polarity_rules.database.publishing import Draft
from polarity_rules.loading.word_files import store_seeds
from polarity_rules.project.dbt_process import Dbt


def stand_in(path: Path, *, with_results: bool) -> Path:
    """Give a temporary copy in this release's format, and built if that is asked for."""
    return _made(path, with_results, path.stat().st_ino, path.stat().st_mtime_ns)


@cache
def _made(path: Path, with_results: bool, *_state: int) -> Path:
    logging.getLogger(__name__).warning(
        "Note: %s is out of date, so a temporary copy of it is made%s. `polarity build`, or for a "
        "package `dbt build`, spares each command that wait.",
        path,
        " and built with the default settings" if with_results else "",
    )
    folder = Path(tempfile.mkdtemp(prefix="polarity-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    draft = Draft(path, folder, as_package=False)
    shutil.copyfile(path, draft.path)
    if (log := Path(f"{path.resolve()}.wal")).exists():
        shutil.copyfile(log, f"{draft.path}.wal")
    with draft.open() as connection:
        if not with_results:
            return draft.path
        variables = {"polarity_public_schema": OWN_SCHEMA} if is_package(connection) else {}
        drop_results(connection)
        store_seeds(connection)
    with Dbt() as dbt:
        dbt.build(draft.path, (), variables, tests=False)
    return draft.path
