"""One build on Spark, in a folder of its own that is gone afterwards."""

import math
import os
import shutil
import tempfile
import uuid
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from polarity_rules.errors import PolarityError
from polarity_rules.progress import Progress
from polarity_rules.project.dbt_process import Dbt, Ran
from polarity_rules.spark import runtime

if TYPE_CHECKING:
    from polarity_rules.database.publishing import Draft

_TOKENS_PER_PARTITION = 500_000
_MIN_MEGABYTES = 512


class Spark:
    """Starts dbt at once, as `Dbt` does, and can build one draft."""

    def __init__(
        self,
        database: Path,
        master: str | None = None,
        storage: str | None = None,
        keep_scores: bool = False,
    ) -> None:
        self.master = master or "local[*]"
        if not runtime.is_local(self.master) and not storage:
            raise PolarityError("A cluster needs --spark-storage, a folder that all of it can see.")
        root = runtime.storage_folder(storage or tempfile.gettempdir())
        if not root.is_dir():
            raise PolarityError(f"There is no folder {root} for Spark's storage.")
        runtime.check_installed()
        home = root if storage else database.resolve().parent
        self._scores = home / f"{database.name}.spark" if keep_scores else None
        self._built: set[str] = set()
        self._folder = root / f"polarity-spark-{uuid.uuid4().hex[:12]}"
        # On shared storage the umask decides, since executors may run as another user.
        self._folder.mkdir(0o777 if storage else 0o700)
        self._resources = ExitStack()
        self._resources.callback(shutil.rmtree, self._folder, ignore_errors=True)
        environment = runtime.environment(self.master) | {
            "POLARITY_SPARK_MASTER": self.master,
            "POLARITY_SPARK_STORAGE": str(self._folder),
            "POLARITY_SPARK_SOURCES": str(self._folder / "sources"),
            "POLARITY_SPARK_CATALOG": "in-memory",
        }
        self._dbt = self._resources.enter_context(Dbt("spark", environment))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def build(
        self, draft: "Draft", select: Sequence[str], megabytes: int | None, progress: Progress
    ) -> Ran:
        """Hand a draft's sources over, run the models and their tests, and take the results."""
        # Here, so that dbt's start does not wait for Arrow and DuckDB.
        from polarity_rules.database.rows import count
        from polarity_rules.spark import handover, results

        if megabytes is not None and megabytes < _MIN_MEGABYTES:
            raise PolarityError(f"Spark needs a --memory-limit of {_MIN_MEGABYTES}MB or more.")
        progress("Writing Parquet for Spark")
        with draft.open() as connection:
            handover.hand_over(connection, self._folder / "sources")
            tokens = count(connection, "select sum(len(tokens)) from review_tokens")
        partitions = max(math.ceil(tokens / _TOKENS_PER_PARTITION), 2)
        environment = {
            "POLARITY_SPARK_PARTITIONS": os.environ.get(
                "POLARITY_SPARK_PARTITIONS", f"{partitions}"
            )
        }
        if megabytes:
            environment["POLARITY_SPARK_MEMORY"] = f"{megabytes}m"
        # This Spark starts empty, so a selected model needs all that it is made from.
        ran = self._dbt.build(draft.path, self._dbt.with_parents(select), {}, environment, progress)
        self._built = ran.models
        progress("Copying the results from Spark")
        with draft.open() as connection:
            left = results.PER_REVIEW if self._scores else ()
            results.take_back(connection, self._folder / "tables", ran.models, left)
        return ran

    def keep_scores(self) -> list[Path]:
        """Move the tables that were left in Spark to their lasting place, and say where."""
        from polarity_rules.spark.results import PER_REVIEW, table_folder

        kept = []
        for name in self._built.intersection(PER_REVIEW):
            if self._scores:
                self._scores.mkdir(exist_ok=True)
                with suppress(FileNotFoundError):
                    shutil.rmtree(self._scores / name)
                shutil.move(table_folder(self._folder / "tables", name), self._scores / name)
                kept.append(self._scores / name)
        return sorted(kept)
