"""Measure accuracy on rated reviews. Whatever must be learned, dbt learns in a scratch copy."""

import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database import results
from polarity_rules.database.connection import (
    Connection,
    connect,
    is_package,
    open_as_it_is,
    open_database,
)
from polarity_rules.database.rows import count, replace_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError
from polarity_rules.loading import word_files
from polarity_rules.loading.publishing import Draft, editing
from polarity_rules.progress import Progress, silent
from polarity_rules.project.dbt_process import Dbt
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.reading.reviews import REVIEW_SCHEMA
from polarity_rules.scoring.accuracy import NO_RULES, Accuracy, Measurement
from polarity_rules.scoring.model import Model
from polarity_rules.stars import NEUTRAL, star_sign

_FOLDS = 5
_LEARNED = ("variation_rules", "rule_entries", "weight_entries")
_MODEL = "select * from rule_entries union all select * from weight_entries"
_PAPER_RULES = "select review_polarity, mask, n1, n2, n3, n4, n5, n6 from variation_rules"
# Every copy of a held-out text loses its tokens, so that neither its stars nor a guess can teach.
_HOLD_OUT = f"""
    create temporary table held_out as
    select review_key from review_tokens where text_key in (
        select text_key from reviews join review_tokens using (review_key)
        where {star_sign()} != 0
        group by text_key
        qualify row_number() over (
            partition by {star_sign("avg(stars)")} > 0 order by text_key
        ) % {_FOLDS} = 0
    );
    create temporary table tested as
    select stars, text from reviews semi join held_out using (review_key)
    where {star_sign()} != 0;
    delete from review_tokens where review_key in (from held_out);
"""
# Strangers write the same short reviews, so those count only when nearly all are the same.
_OVERLAP = """
    select if(avg(is_learned::int) > 0.9, count_if(is_learned), count_if(is_learned and is_long))
    from (
        select
            length(text) >= 80 as is_long,
            text_key in (
                select text_key from review_tokens join reviews using (review_key)
                where stars is not null
            ) as is_learned
        from tested
    )
"""


@dataclass
class Evaluation:
    """The figures of every method on one set of reviews."""

    review_count: int
    """How many different texts."""
    methods: list[Accuracy]
    overlap: int = 0
    """How many of them were also learned from."""
    notes: list[str] = field(default_factory=list)


def evaluate_database(
    database: Path, path: Path | None, options: ReadOptions, dbt: Dbt, progress: Progress = silent
) -> Evaluation:
    """Measure a database's scorer on a file or, with none, on reviews that are held out."""
    with open_database(database) as connection:
        results.require_results(connection, database)
        pinned = connection.sql("from pinned_model").to_arrow_table()
    if pinned:
        return evaluate_model(Model(pinned), database, path, options, progress)
    if path:
        return _evaluate_file(database, path, options, dbt, progress)
    return _evaluate_held_out(database, dbt, progress)


def evaluate_model(
    model: Model, database: Path, path: Path | None, options: ReadOptions, progress: Progress
) -> Evaluation:
    """Measure a saved model on a file or, with none, on the stored reviews. Nothing is learned."""
    if path:
        reviews, notes = _read(path, options, progress)
    else:
        with open_database(database) as stored:
            query = f"select stars, text from reviews where {star_sign()} != 0"
            reviews = _some(stored.sql(query).to_arrow_table(), database)
        notes = [
            f"These are all the rated reviews of {database}. Any that the saved model was learned "
            "from flatter the figures, so they are not stored."
        ]
    with connect() as connection:
        progress("Scoring")
        return _evaluation(Measurement(connection, reviews, model), notes)


def _evaluate_file(
    database: Path, path: Path, options: ReadOptions, dbt: Dbt, progress: Progress
) -> Evaluation:
    reviews, notes = _read(path, options, progress)
    with _scratch(database, dbt, progress) as scratch, connect() as connection:
        with scratch.draft.open() as stored:
            is_built = results.is_built(stored, "weight_entries")
            stale = results.check(stored, database, *_LEARNED) if is_built else []
            is_current = not stale and results.is_built(stored, "word_priors")
        if not is_built:
            scratch.learn()
        measurement = scratch.measure(connection, reviews, is_current=is_current or not is_built)
        with scratch.draft.open() as stored:
            stored.register("tested", measurement.texts)
            overlap = count(stored, _OVERLAP)
        evaluation = _evaluation(measurement, notes + stale)
    if overlap:
        evaluation.overlap = overlap
        evaluation.notes.append(
            f"{path.name} overlaps what was learned from: {overlap:,} of its "
            f"{evaluation.review_count:,} texts are in the database, which flatters the figures."
        )
    return evaluation


def _evaluate_held_out(database: Path, dbt: Dbt, progress: Progress) -> Evaluation:
    """Learn from four fifths of the stored texts, measure on the rest, and store the figures."""
    with _scratch(database, dbt, progress) as scratch, connect() as connection:
        with scratch.draft.open() as stored:
            revision = int(read_settings(stored)["revision"])
            stored.execute(_HOLD_OUT)
            if count(stored, f"select count(distinct {star_sign()}) from tested") < 2:
                raise PolarityError(
                    f"{database} needs {_FOLDS} different positive and {_FOLDS} different negative "
                    "reviews, so that a fifth can be held out. Give a FILE to measure on."
                )
            reviews = stored.sql("from tested").to_arrow_table()
        scratch.learn()
        evaluation = _evaluation(scratch.measure(connection, reviews, is_current=True), [])
    common = {"review_count": evaluation.review_count, "revision": revision}
    rows = pa.Table.from_pylist([asdict(method) | common for method in evaluation.methods])
    with editing(database) as draft, draft.open() as connection:
        replace_rows(connection, "held_out_accuracy", **rows.to_pydict())
    return evaluation


class _Scratch:
    """A copy of a database, in which dbt learns with the vars that the database was built with."""

    def __init__(self, draft: Draft, dbt: Dbt, progress: Progress) -> None:
        self.draft, self._dbt, self._progress = draft, dbt, progress
        with draft.open() as connection:
            self._variables = results.built_with(connection, "weight_entries")
            if not (is_package(connection) or results.is_built(connection, "weight_entries")):
                word_files.store_seeds(connection)

    def learn(self, exclude: Sequence[str] = (), **variables: object) -> None:
        """Build the model, but for its aspects."""
        self._dbt.build(
            self.draft.path,
            ["+weight_entries"],
            self._variables | variables,
            progress=self._progress,
            exclude=exclude,
            tests=False,
        )

    def measure(
        self, connection: Connection, reviews: pa.Table, *, is_current: bool
    ) -> Measurement:
        """Score with what has been learned while dbt learns again without rules, then with that."""
        model, variation_rules = Model(self._rows(_MODEL)), self._rows(_PAPER_RULES)
        with ThreadPoolExecutor(1) as pool:
            scoring = pool.submit(Measurement, connection, reviews, model, variation_rules)
            # The words' counts and the first paper's rules come out the same, so current ones stay.
            self.learn(["+variation_rules"] if is_current else [], polarity_use_rules=False)
            self._progress("Scoring")
            measurement = scoring.result()
        measurement.add_model(NO_RULES, Model(self._rows(_MODEL)))
        return measurement

    def _rows(self, query: str) -> pa.Table:
        with self.draft.open() as connection:
            return connection.sql(query).to_arrow_table()


@contextmanager
def _scratch(database: Path, dbt: Dbt, progress: Progress) -> Iterator[_Scratch]:
    # dbt's folder goes even when this process is killed, so no copy of a review outlives it.
    with TemporaryDirectory(dir=dbt.scratch) as folder:
        draft = Draft(database, Path(folder), as_package=False)
        with open_as_it_is(database):  # This keeps writers out.
            shutil.copyfile(database, draft.path)
            if (log := Path(f"{database.resolve()}.wal")).exists():
                shutil.copyfile(log, f"{draft.path}.wal")
        yield _Scratch(draft, dbt, progress)


def _read(path: Path, options: ReadOptions, progress: Progress) -> tuple[pa.Table, list[str]]:
    """Give a file's positive and negative reviews, and notes on reading it."""
    progress(f"Reading {path.name}")
    files = {found: read_reviews(found, options) for found in find_files([path])}
    names = ["stars", "text", "reject_reason"]
    batches = (batch.select(names) for file in files.values() for batch in file)
    rows = pa.Table.from_batches(batches, pa.schema(map(REVIEW_SCHEMA.field, names)))
    notes = [f"{found.name}: {note}" for found, file in files.items() for note in file.notes]
    if rejected := len(rows) - rows["reject_reason"].null_count:
        reason = rows["reject_reason"].drop_null()[0]
        notes.append(
            f"{path.name}: {rejected:,} of the rows were left out, the first for: {reason}."
        )
    is_measured = pc.field("reject_reason").is_null() & (pc.field("stars") != NEUTRAL)
    return _some(rows.filter(is_measured), path), notes


def _some(reviews: pa.Table, source: Path) -> pa.Table:
    if not len(reviews):
        raise PolarityError(f"{source} has no positive or negative review to measure on.")
    return reviews


def _evaluation(measurement: Measurement, notes: list[str]) -> Evaluation:
    return Evaluation(
        len(measurement.texts), measurement.figures(), notes=notes + measurement.notes
    )
