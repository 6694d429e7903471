"""Measure accuracy on reviews that were not learned from, in a scratch database."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from importlib.resources import files
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.catalog import table_names
from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.database.publishing import editing
from polarity_rules.database.results import learning
from polarity_rules.database.rows import count, insert_rows, replace_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError
from polarity_rules.languages import get_language
from polarity_rules.loading import tagging
from polarity_rules.loading.tokens import _Vocabulary
from polarity_rules.progress import Progress, silent
from polarity_rules.project.layout import models_in, sql_files
from polarity_rules.project.renderer import Renderer
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.scoring.engine import SCORING_MODELS
from polarity_rules.tokenizing.encoder import Encoder

_MIN_CLASS_REVIEWS = 5
_LEARNED = ("learning_summary", "placement_pulls", "use_weights", "review_uses", "clues")


@dataclass(frozen=True)
class Accuracy:
    """One method's figures, in percent. None where the reviews cannot give one."""

    method: str
    balanced_accuracy: float | None
    positive_precision: float | None
    positive_recall: float | None
    negative_precision: float | None
    negative_recall: float | None
    no_verdict: float


@dataclass
class Evaluation:
    """The figures of every method on one set of reviews."""

    review_count: int
    methods: list[Accuracy]
    overlap: int = 0
    """How many of the reviews were also learned from."""
    notes: list[str] = field(default_factory=list)


def evaluate_file(
    database: Path, path: Path, options: ReadOptions, progress: Progress = silent
) -> Evaluation:
    """Measure a database's scorer on a file of rated reviews."""
    with _scratch(database) as connection:
        is_built, notes = learning(connection, database)
        existing = table_names(connection) if is_built else set()
        progress(f"Reading {path.name}")
        _load_test(connection, path, options)
        evaluation = _measure(connection, existing, progress)
        evaluation.overlap = _overlap(connection)
    evaluation.notes = notes if is_built else []
    if evaluation.overlap:
        evaluation.notes.append(
            f"{path.name} overlaps what was learned from: {evaluation.overlap:,} of its "
            f"{evaluation.review_count:,} reviews are in the database, which flatters the figures."
        )
    return evaluation


def evaluate_held_out(database: Path, progress: Progress = silent) -> Evaluation:
    """Learn from four fifths of the stored reviews, measure on the rest, and store the figures."""
    with _scratch(database) as connection:
        revision = int(read_settings(connection)["revision"])
        _split(connection, database)
        evaluation = _measure(connection, set(), progress)
    rows = pa.Table.from_pylist(
        [
            {**asdict(method), "review_count": evaluation.review_count, "revision": revision}
            for method in evaluation.methods
        ]
    )
    with editing(database) as draft, draft.open() as connection:
        replace_rows(connection, "held_out_accuracy", **rows.to_pydict())
    return evaluation


@contextmanager
def _scratch(database: Path) -> Iterator[Connection]:
    """Open a database read-only, beside a scratch one whose schemas can stand in front of it."""
    with open_for_work(database) as (connection, folder):
        connection.execute(
            "attach ? as scratch (row_group_size 16384)", [str(folder / "scratch.duckdb")]
        )
        connection.execute("set preserve_insertion_order = false")
        for schema in ("learned", "without_rules", "tested"):
            connection.execute(f"create schema scratch.{schema}")
        yield connection


@contextmanager
def _in_front(connection: Connection, *schemas: str) -> Iterator[Renderer]:
    """Make models in the first schema, and look for their inputs in each, then in the database."""
    ((stored,),) = connection.execute("select current_setting('search_path')").fetchall()
    front = ",".join(f"scratch.{schema}" for schema in schemas)
    connection.execute(f"set search_path = '{front},{stored}'")
    yield Renderer(connection)
    connection.execute(f"set search_path = '{stored}'")


def _split(connection: Connection, database: Path) -> None:
    fewest = "select least(count(*) filter (stars > 3), count(*) filter (stars < 3)) from reviews"
    if count(connection, fewest) < _MIN_CLASS_REVIEWS:
        raise PolarityError(
            f"{database} needs {_MIN_CLASS_REVIEWS} positive and {_MIN_CLASS_REVIEWS} negative "
            "reviews, so that a fifth can be held out. Give a FILE to measure on."
        )
    connection.execute(
        """
        create table scratch.tested.reviews as
        select review_key, review_id, stars from reviews where stars != 3
        qualify row_number() over (partition by stars > 3 order by md5(review_id)) % 5 = 0;

        create table scratch.tested.review_tokens as
        from review_tokens where review_key in (select review_key from scratch.tested.reviews);

        create table scratch.learned.review_tokens as
        from review_tokens
        where review_key in (select review_key from reviews where stars != 3)
            and review_key not in (select review_key from scratch.tested.reviews);
        """
    )


def _load_test(connection: Connection, path: Path, options: ReadOptions) -> None:
    language = get_language(read_settings(connection)["language"])
    encoder = Encoder(language)
    entries = tagging.stored_entries(connection)
    words = _Vocabulary(connection, language, entries)
    for table in ("review_tokens", "vocabulary"):
        connection.execute(f"create table scratch.tested.{table} as from {table} limit 0")
    connection.execute(
        "create table scratch.tested.reviews as "
        "select review_key, review_id, stars, text from reviews limit 0"
    )
    rated = (
        batch.filter(pc.and_(batch["reject_reason"].is_null(), pc.not_equal(batch["stars"], 3)))
        for file in find_files([path])
        for batch in read_reviews(file, options)
    )
    done = 0
    for batch, encoded in encoder.encode_batches(filter(len, rated)):
        keys = np.arange(done, done + len(batch))
        common = {"review_key": keys, "stars": batch["stars"]}
        insert_rows(
            connection, "scratch.tested.reviews", **common, review_id=keys, text=batch["text"]
        )
        insert_rows(
            connection,
            "scratch.tested.review_tokens",
            review_key=keys,
            **words.columns(encoded, encoder.spellings),
        )
        done += len(batch)
    if not done:
        raise PolarityError(f"{path} has no positive or negative review to measure on.")
    connection.execute("insert into scratch.tested.vocabulary from vocabulary")
    words.store(connection, "scratch.tested.vocabulary")


def _overlap(connection: Connection) -> int:
    # Strangers write the same short reviews, so those count only when nearly all are the same.
    return count(
        connection,
        """
        select case when avg(is_stored::int) > 0.9 then count(*) filter (is_stored)
            else count(*) filter (is_stored and length >= 80) end
        from (
            select
                length(text) as length,
                (md5_number(text), stars) in (select (md5_number(text), stars) from reviews)
                    as is_stored
            from scratch.tested.reviews
        )
        """,
    )


def _measure(connection: Connection, existing: set[str], progress: Progress) -> Evaluation:
    models = set(sql_files("models"))
    progress("Learning")
    with _in_front(connection, "learned") as renderer:
        renderer.build([*_LEARNED, "window_masks", "variation_rules"], given=existing)
    progress("Learning without rules")
    with _in_front(connection, "without_rules", "learned") as renderer:
        connection.execute("create table rule_placements as from rule_placements limit 0")
        renderer.build(["word_polarities"], given=(models | {"overrides"}) - models_in("weights"))
    progress("Scoring")
    with _in_front(connection, "tested", "without_rules", "learned") as renderer:
        renderer.build(["review_scores"], given=models - SCORING_MODELS)
        connection.execute("create table word_scores as from review_scores")
    with _in_front(connection, "tested", "learned") as renderer:
        renderer.build(["review_scores"], given=models - (SCORING_MODELS - {"clues", "terms"}))
        renderer.build(["baseline_scores"], given=models - {"baseline_scores"})
        query = files(__package__).joinpath("accuracy.sql").read_text("utf-8")
        methods = [Accuracy(*row) for row in connection.execute(query).fetchall()]
        return Evaluation(count(connection, "select count(*) from reviews"), methods)
