"""Hand the sources over when plain dbt runs this project with `--target spark`.

Spark cannot read a DuckDB file, and a dbt hook cannot run Python, so a dbt plugin does it.
"""

import os
from pathlib import Path

from dbt.flags import get_flags
from dbt.plugins.manager import dbtPlugin
from dbt_common.context import set_invocation_context
from dbt_common.exceptions import DbtRuntimeError

from polarity_rules.errors import PolarityError

_READING_COMMANDS = ("build", "compile", "generate", "retry", "run", "seed", "show", "test")


class SparkHandover(dbtPlugin):
    """Does nothing in any other project, on any other target, or under `polarity build`."""

    def __init__(self, project_name: str) -> None:
        super().__init__(project_name)
        flags = get_flags()  # type: ignore[no-untyped-call]
        if (
            project_name == "polarity_rules"
            and getattr(flags, "TARGET", None) == "spark"
            and getattr(flags, "WHICH", None) in _READING_COMMANDS
            and os.environ.get("POLARITY_SPARK_CATALOG") != "in-memory"
        ):
            try:
                _prepare()
            except PolarityError as error:
                raise DbtRuntimeError(str(error)) from None


def _prepare() -> None:
    from polarity_rules.database.connection import open_database
    from polarity_rules.spark import runtime
    from polarity_rules.spark.handover import hand_over

    runtime.check_installed()
    # The defaults are those of profiles.yml.
    os.environ.update(runtime.environment(os.environ.get("POLARITY_SPARK_MASTER", "local[*]")))
    storage = runtime.storage_folder(os.environ.get("POLARITY_SPARK_STORAGE", "target/spark"))
    with open_database(Path(os.environ.get("POLARITY_DB", "polarity.duckdb"))) as connection:
        hand_over(connection, storage / "sources")
    os.environ["POLARITY_SPARK_SOURCES"] = str(storage / "sources")
    set_invocation_context(os.environ)  # `env_var` reads a copy, which dbt has taken already.
    Path("target/spark").mkdir(parents=True, exist_ok=True)  # Derby's log goes there.
