"""The commands that change a database. Each publishes all of its work or none."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pyarrow as pa

from polarity_rules.database.catalog import (
    check_room_for_models,
    drop_results,
    empty_results,
    make_package,
    table_names,
)
from polarity_rules.database.connection import (
    OWN_SCHEMA,
    attach,
    connect,
    enter,
    is_package,
    open_as_it_is,
    our_schemas,
    own_schema,
)
from polarity_rules.database.results import check, is_by_other_code, lacks_only_reviews
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.database.stamps import renew_stamps
from polarity_rules.errors import PolarityError
from polarity_rules.loading import erasures, loader, pinning, removal, word_files
from polarity_rules.loading.loader import LoadOptions, LoadSummary
from polarity_rules.loading.publishing import Draft, editing
from polarity_rules.postgres.address import Origin
from polarity_rules.progress import Progress, silent
from polarity_rules.project.dbt_process import Dbt
from polarity_rules.spark import handover, results
from polarity_rules.spark.engine import Spark
from polarity_rules.spark.storage import Folder

_COUNTED = (
    "reviews",
    "variation_rules",
    "shifter_rules",
    "word_polarities",
    "review_scores",
    "statements",
    "themes",
)
_UNCHANGED_WHEN_PINNED = ("tag:learning", "config.materialized:view", "resource_type:seed")
# profiles.yml's memory limit, and how many tokens two models at once can learn from in each MB.
_MEGABYTES, _TOKENS_PER_MEGABYTE = 2048, 20_000
_SIZE = re.compile(r"(?i)(\d+(?:\.\d+)?) ?([MGT])i?B")


@dataclass(frozen=True)
class BuildOptions:
    """What a user may say about a build. None keeps what the database remembers."""

    min_weight: int | None = None
    select: Sequence[str] = ()
    memory_limit: str | None = None
    model: str | None = None
    """The path of a model to pin, or `none` to learn again."""

    def __post_init__(self) -> None:
        if self.memory_limit and not _SIZE.fullmatch(self.memory_limit):
            raise PolarityError(f"--memory-limit {self.memory_limit!r} is not a size, such as 4GB.")

    @property
    def megabytes(self) -> int | None:
        """The memory limit as Spark takes it."""
        size = _SIZE.fullmatch(self.memory_limit or "")
        return int(float(size[1]) * 1024 ** "MGT".index(size[2].upper())) if size else None


@dataclass
class BuildSummary:
    """What a build loaded, ran and made."""

    loaded: LoadSummary
    ran: Counter[str]
    """How many models, seeds and tests ran."""
    row_counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Where the tables are that were left in Spark."""


def load(
    database: Path, paths: Sequence[Origin], options: LoadOptions, progress: Progress = silent
) -> LoadSummary:
    """Add reviews to a database, which need not exist."""
    with editing(database, as_package=options.as_package) as draft, draft.open() as connection:
        if options.as_package and not is_package(connection):
            make_package(connection, database)
        return loader.load(connection, draft.folder, paths, options, progress)


def choose_package(database: Path, paths: Sequence[Path], wanted: bool | None) -> bool:
    """Settle whether a load is for another dbt project.

    Unless told, it is if the last one was, or if the first reads a table of the database itself.
    """
    if wanted or not database.is_file():
        return bool(wanted)
    with connect() as connection:
        attach(connection, database)
        if not enter(connection, database):
            reads_itself = any(path.exists() and path.samefile(database) for path in paths)
            return wanted is None and (reads_itself or own_schema(connection) != OWN_SCHEMA)
        if wanted is False and is_package(connection):
            raise PolarityError(
                f"{database} was loaded as a package. For --standalone, give another --db, "
                "or drop its schema polarity_rules."
            )
        return is_package(connection)


def schema_of(database: Path) -> str:
    """Give the schema that holds a database's stored reviews."""
    with open_as_it_is(database) as connection:
        return own_schema(connection)


def build(
    database: Path,
    paths: Sequence[Origin],
    load_options: LoadOptions,
    options: BuildOptions,
    engine: Dbt | Spark,
    progress: Progress = silent,
) -> BuildSummary:
    """Load any files, then run the models and their data tests."""
    if not paths:
        open_as_it_is(database).close()
    with editing(database, as_package=load_options.as_package) as draft:
        with draft.open() as connection:
            if options.model == "none":
                pinning.unpin(connection)
            elif options.model:
                pinning.pin(connection, Path(options.model))
            else:
                pinning.unpin(connection, by_var=True)
            loaded = loader.load(connection, draft.folder, paths, load_options, progress)
            stored = read_settings(connection).get("min_weight")
            if options.min_weight is not None and str(options.min_weight) != stored:
                write_settings(connection, min_weight=options.min_weight)
                mark_changed(connection)
        summary = run_models(draft, loaded, options, engine, progress)
    if isinstance(engine, Spark):
        summary.kept = engine.keep_scores()
    return summary


def remove(
    database: Path,
    paths: Sequence[Origin],
    review_ids: Sequence[str],
    dbt: Dbt,
    progress: Progress = silent,
) -> removal.Removal:
    """Erase reviews. What dbt made of them is made again, or emptied if another project made it."""
    open_as_it_is(database).close()
    with editing(database, erasing=True) as draft:
        with draft.open() as connection:
            removed = removal.remove(connection, draft.folder, paths, review_ids, progress)
            kept = read_settings(connection).get("kept_in_spark")
            connection.execute("delete from settings where name = 'kept_in_spark'")
            rebuild = not is_package(connection) and drop_results(connection)
            if is_package(connection) and empty_results(connection):
                removed.notes.append("The package's tables are empty until the next `dbt build`.")
            for other in set(our_schemas(connection)) - {own_schema(connection)}:
                removed.notes.append(
                    f"The schema {other} has reviews of its own. To erase there too, run this "
                    f"again with --db-schema {other}."
                )
        if rebuild:
            run_models(draft, LoadSummary(), BuildOptions(), dbt, progress)
        progress("Erasing")
        if kept:
            results.delete_kept(Folder.parse(kept))
            removed.notes.append(f"The scores that were left in {kept} are deleted too.")
    return removed


def readmit(database: Path, review_ids: Sequence[str]) -> None:
    """Forget that some reviews were erased, so that a load may bring them back."""
    open_as_it_is(database).close()
    with editing(database) as draft, draft.open() as connection:
        erasures.undo(connection, review_ids)


def hand_over(database: Path, storage: str) -> Folder:
    """Write the sources where plain dbt's Spark target reads them."""
    folder = Folder.parse(storage)
    open_as_it_is(database).close()
    with editing(database) as draft, draft.open() as connection:
        # Plain dbt runs the project in this folder, which need not be the installed one.
        word_files.store_seeds(connection, {x.stem: str(x) for x in Path("seeds").glob("*.csv")})
        handover.hand_over(connection, folder)
    return folder


def run_models(
    draft: Draft,
    loaded: LoadSummary,
    options: BuildOptions,
    engine: Dbt | Spark,
    progress: Progress,
) -> BuildSummary:
    """Run dbt on a draft whose sources are ready."""
    with draft.open() as connection:
        if is_package(connection):
            raise PolarityError(
                f"{draft.target} belongs to a dbt project that has polarity-rules as a package. "
                "Run `dbt build` there."
            )
        check_room_for_models(connection, draft.target)
        is_pinned = "model_digest" in read_settings(connection)
        # New SQL must not read what other SQL made.
        if is_by_other_code(connection):
            drop_results(connection)
            options = replace(options, select=())
        elif not options.select and not is_pinned:
            drop_results(connection)  # The new tables then fill their blocks, and not new ones.
        word_files.store_seeds(connection)
        untrained = not count(connection, "select count(*) from context_sentences")
        exclude = ["tag:classifier"] if untrained and not options.select else []
        is_whole = isinstance(engine, Dbt) and not options.select
        if is_pinned and is_whole and lacks_only_reviews(connection):
            renew_stamps(connection)
            exclude += _UNCHANGED_WHEN_PINNED
        tokens = count(connection, "select sum(len(terms)) from review_tokens")
    pa.default_memory_pool().release_unused()
    if isinstance(engine, Spark):
        ran = engine.build(draft, options.select, exclude, options.megabytes, progress)
    else:
        limit = {"POLARITY_MEMORY_LIMIT": options.memory_limit} if options.memory_limit else {}
        # A second model uses the cores while dbt or Python works, unless learning needs the memory.
        has_room = tokens < _TOKENS_PER_MEGABYTE * (options.megabytes or _MEGABYTES)
        threads = 2 if is_pinned or has_room else 1
        ran = engine.build(
            draft.path, options.select, {}, limit, progress, exclude=exclude, threads=threads
        )
    summary = BuildSummary(loaded, ran.counts)
    with draft.open() as connection:
        for table in filter(table_names(connection).__contains__, _COUNTED):
            summary.row_counts[table] = count(connection, f"select count(*) from {table}")
        try:
            summary.notes = check(
                connection, draft.target, *summary.row_counts.keys() - {"reviews"}
            )
        except PolarityError as refusal:
            summary.notes = [str(refusal)]
        summary.notes += pinning.notes(connection)
    return summary
