"""One build on Spark, in a folder of its own that is gone afterwards."""

import math
import os
import tempfile
import uuid
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Self

from polarity_rules.database.catalog import drop_relations
from polarity_rules.database.connection import OWN_SCHEMA
from polarity_rules.database.rows import count
from polarity_rules.database.settings import write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.loading.publishing import Draft
from polarity_rules.progress import Progress
from polarity_rules.project import compiled
from polarity_rules.project.dbt_process import Dbt, Ran
from polarity_rules.spark import handover, results, runtime
from polarity_rules.spark.storage import Folder

_TOKENS_PER_PARTITION = 250_000
_MIN_MEGABYTES = 512
_BEFORE_THEMES = "+theme_sample"
_THEME_SOURCES = ("known_themes", "known_theme_terms", "vague_stems")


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
        root = Folder.parse(storage or tempfile.gettempdir())
        if not root.exists():
            raise PolarityError(f"There is no folder {root} for Spark's storage.")
        runtime.check_installed()
        self._scores = None
        if keep_scores:
            home = root if storage else Folder.parse(str(database.resolve().parent))
            self._scores = home / f"{database.name}.spark"
        self._to_keep: list[str] = []
        self._folder = root / f"polarity-spark-{uuid.uuid4().hex[:12]}"
        # On shared storage the umask decides, since executors may run as another user.
        if not storage:
            Path(self._folder.path).mkdir(0o700)
        self._resources = ExitStack()
        self._resources.callback(self._folder.remove)
        environment = runtime.environment(self.master) | {
            "POLARITY_SPARK_MASTER": self.master,
            "POLARITY_SPARK_STORAGE": self._folder.uri,
            "POLARITY_SPARK_CATALOG": "in-memory",
        }
        self._dbt = self._resources.enter_context(Dbt("spark", environment))

    def __str__(self) -> str:
        return f"Spark ({self.master})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def build(
        self,
        draft: Draft,
        select: Sequence[str],
        exclude: Sequence[str],
        megabytes: int | None,
        progress: Progress,
    ) -> Ran:
        """Hand a draft's sources over, run the models and their tests, and take the results."""
        if megabytes is not None and megabytes < _MIN_MEGABYTES:
            raise PolarityError(f"Spark needs a --memory-limit of {_MIN_MEGABYTES}MB or more.")
        progress("Writing Parquet for Spark")
        with draft.open() as connection:
            handover.hand_over(connection, self._folder)
            tokens = count(connection, "select sum(len(terms)) from review_tokens")
        partitions = max(math.ceil(tokens / _TOKENS_PER_PARTITION), 2)
        environment = {
            "POLARITY_SPARK_PARTITIONS": os.environ.get(
                "POLARITY_SPARK_PARTITIONS", f"{partitions}"
            )
        }
        if megabytes:
            environment["POLARITY_SPARK_MEMORY"] = f"{megabytes}m"
        # This Spark starts empty, so a selected model needs all that it is made from.
        select = [f"+{name}" for name in self._dbt.names(select)] if select else []
        run = partial(self._dbt.build, draft.path, environment=environment, progress=progress)
        if select and "theme_entries" not in self._dbt.names(select):
            ran = run(select, exclude=exclude)
        else:
            # Spark has no Python models, so the themes are learned here, between two runs.
            first = run([_BEFORE_THEMES])
            self._learn_themes(draft, progress)
            rest = run(select, exclude=[*exclude, _BEFORE_THEMES])
            ran = Ran(first.counts + rest.counts, first.models | rest.models)
        progress("Copying the results from Spark")
        self._take_back(draft, ran)
        return ran

    def keep_scores(self) -> list[str]:
        """Write the tables that were left in Spark to their lasting place, and say where."""
        notes = []
        for name in self._to_keep:
            assert self._scores
            self._dbt.operate("write_parquet", name=name, folder=(self._scores / name).uri)
            notes.append(f"{name} was left in Spark, as Parquet in {self._scores / name}")
        return notes

    def _learn_themes(self, draft: Draft, progress: Progress) -> None:
        from polarity_rules.themes.learning import learn

        with draft.open() as connection:
            learn(connection, results.read_table(self._folder, "theme_sample").read_all(), progress)
            handover.hand_over(connection, self._folder, _THEME_SOURCES)

    def _take_back(self, draft: Draft, ran: Ran) -> None:
        """Copy the tables, and have dbt make the views over them in DuckDB's SQL."""
        left: set[str] = set()
        if self._scores:
            self._to_keep = [name for name in results.KEPT if name in ran.models]
            left = {"clue_keys", *results.KEPT}
            # So are the views that read those, directly or through other views.
            tables = {name for name, model in ran.models.items() if not model["is_view"]}
            for name in compiled.plan(ran.models.keys() - tables, tables):
                if left.intersection(compiled.parents(name)):
                    left.add(name)
        with Dbt() as dbt:
            with draft.open() as connection:
                for schema in ("main", OWN_SCHEMA):
                    drop_relations(connection, schema, left.intersection(ran.models))
                for name, model in ran.models.items():
                    if not (model["is_view"] or name in left):
                        results.take_table(connection, self._folder, model)
            views = {name for name, model in ran.models.items() if model["is_view"]} - left
            # A bare name would also select the folder of that name.
            files = [f"file:{name}.sql" for name in sorted(views)]
            dbt.build(draft.path, ["masks", *files], tests=False)
        if self._to_keep:
            with draft.open() as connection:
                write_settings(connection, kept_in_spark=self._scores)
