"""The commands that change a database. Each publishes all of its work or none."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa

from polarity_rules.database.connection import (
    check_room_for_models,
    count,
    open_database,
    table_names,
)
from polarity_rules.database.publishing import Draft, editing
from polarity_rules.database.results import learning
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.errors import PolarityError
from polarity_rules.loading import loader, removal
from polarity_rules.loading.loader import LoadOptions, LoadSummary
from polarity_rules.progress import Progress, silent
from polarity_rules.project.dbt_process import Dbt

_COUNTED = ("reviews", "variation_rules", "shifter_rules", "word_polarities", "review_scores")


@dataclass(frozen=True)
class BuildOptions:
    """What a user may say about a build. None keeps what the database remembers."""

    min_weight: int | None = None
    select: Sequence[str] = ()
    memory_limit: str | None = None

    def __post_init__(self) -> None:
        if self.memory_limit and not re.fullmatch(r"(?i)\d+(\.\d+)? ?[MGT]i?B", self.memory_limit):
            raise PolarityError(f"--memory-limit {self.memory_limit!r} is not a size, such as 4GB.")


@dataclass
class BuildSummary:
    """What a build loaded, ran and made."""

    loaded: LoadSummary
    ran: Counter[str]
    """How many models, seeds and tests ran."""
    row_counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def load(
    database: Path, paths: Sequence[Path], options: LoadOptions, progress: Progress = silent
) -> LoadSummary:
    """Add reviews to a database, which need not exist."""
    with editing(database, as_package=options.as_package) as draft, draft.open() as connection:
        return loader.load(connection, draft.folder, paths, options, progress)


def build(
    database: Path,
    paths: Sequence[Path],
    load_options: LoadOptions,
    options: BuildOptions,
    dbt: Dbt,
    progress: Progress = silent,
) -> BuildSummary:
    """Load any files, then run the models and their data tests."""
    if not paths:
        open_database(database).close()
    with editing(database, as_package=load_options.as_package) as draft:
        with draft.open() as connection:
            loaded = loader.load(connection, draft.folder, paths, load_options, progress)
            stored = read_settings(connection).get("min_weight")
            if options.min_weight is not None and str(options.min_weight) != stored:
                write_settings(connection, min_weight=options.min_weight)
                mark_changed(connection)
        return run_models(draft, loaded, options, dbt, progress)


def remove(
    database: Path,
    paths: Sequence[Path],
    review_ids: Sequence[str],
    dbt: Dbt,
    progress: Progress = silent,
) -> removal.Removal:
    """Take reviews out. A built database is built again, so that no table still shows them."""
    open_database(database).close()
    with editing(database) as draft:
        with draft.open() as connection:
            removed = removal.remove(connection, paths, review_ids)
            rebuild = "build_settings" in table_names(connection) and not _is_package(draft.target)
        if rebuild:
            run_models(draft, LoadSummary(), BuildOptions(), dbt, progress)
    return removed


def run_models(
    draft: Draft, loaded: LoadSummary, options: BuildOptions, dbt: Dbt, progress: Progress
) -> BuildSummary:
    """Run dbt on a draft whose sources are ready."""
    with draft.open() as connection:
        if read_settings(connection)["public_schema"] != "main":
            raise PolarityError(
                f"{draft.target} belongs to a dbt project that has polarity-rules as a package. "
                "Run `dbt build` there."
            )
        check_room_for_models(connection, draft.target)
    pa.default_memory_pool().release_unused()
    environment = {"POLARITY_MEMORY_LIMIT": options.memory_limit} if options.memory_limit else {}
    summary = BuildSummary(loaded, dbt.build(draft.folder, options.select, environment, progress))
    with draft.open() as connection:
        for table in filter(table_names(connection).__contains__, _COUNTED):
            summary.row_counts[table] = count(connection, f"select count(*) from {table}")
        if not options.select:
            summary.notes = learning(connection, draft.target).notes
    return summary


def _is_package(database: Path) -> bool:
    with open_database(database) as connection:
        return read_settings(connection)["public_schema"] != "main"
