"""Run the context models beside a database, without writing to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from polarity_rules.context.annotation import Annotator
from polarity_rules.context.examples import Level, Sentence
from polarity_rules.context.storage import (
    EXAMPLE_TABLES,
    OPTIONS,
    require_classifier,
    store_sentences,
)
from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import models_in, sql_files
from polarity_rules.project.renderer import Renderer


class Workspace:
    """Puts a scratch database first on a connection's search path, and makes models there."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._made = sql_files("models").keys() - models_in("context")
        ((stored,),) = connection.execute("select current_setting('search_path')").fetchall()
        connection.execute("attach ':memory:' as scratch; set memory_limit = '2GB'")
        connection.execute(f"set search_path = 'scratch.main,{stored}'")

    def make(self, *models: str, without: Sequence[str] = ()) -> None:
        """Make those of these models, and of their parents, that are not made yet."""
        renderer = Renderer(self.connection)
        for name, sql in renderer.plan(models, self._made.union(without)).items():
            self.connection.execute(f"create or replace table scratch.main.{name} as {sql}")
            self._made.add(name)

    def discard(self, *, keep: Sequence[str]) -> None:
        """Have models made afresh from now on, because their sources have changed."""
        self._made -= models_in("context") - set(keep)


class Classifier:
    """A database's fitted classifiers of one level, applied to other sentences than its own."""

    def __init__(self, connection: Connection, level: Level) -> None:
        self.connection = connection
        self._level = level
        self._workspace = Workspace(connection)
        self.annotator = Annotator(connection)
        if level == "sentence":
            # Rarity is judged by the training sentences, so this comes before they are hidden.
            self._workspace.make("term_rarities")
        for table in (*EXAMPLE_TABLES, "context_tokens"):
            connection.execute(f"create table scratch.main.{table} as from {table} limit 0")

    def predict(self, sentences: Sequence[Sentence], *also: str) -> None:
        """Make the level's predictions, and any other models, for sentences keyed from 0."""
        store_sentences(self.connection, self._level, sentences)
        self.annotator.annotate()
        self._workspace.discard(keep=["term_rarities"])
        self._workspace.make(f"{self._level}_predictions", *also)


@contextmanager
def open_classifier(database: Path, level: Level) -> Iterator[Classifier]:
    """Open a database's classifier, read-only."""
    if not database.is_file():
        raise PolarityError(
            f"There is no database at {database}. Run `polarity train {OPTIONS[level]} FILE` first."
        )
    with open_for_work(database) as (connection, _):
        require_classifier(connection, level, database)
        yield Classifier(connection, level)
