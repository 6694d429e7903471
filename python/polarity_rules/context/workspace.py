"""Run the classifiers' compiled models in temporary tables, which hide a database's own."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from polarity_rules.context.annotation import Annotator
from polarity_rules.context.examples import Level, Sentence
from polarity_rules.context.storage import OPTIONS, require_classifier, store_sentences
from polarity_rules.database.connection import Connection, open_for_work
from polarity_rules.database.rows import replace_rows
from polarity_rules.errors import PolarityError
from polarity_rules.loading.classifiers import EXAMPLE_TABLES
from polarity_rules.pipeline import batched, map_ahead
from polarity_rules.project import compiled

_BATCH_CHARACTERS = 500_000


def make_models(connection: Connection, models: Sequence[str], given: Container[str] = ()) -> None:
    """Make temporary tables of models, and of all that they need beyond `given`."""
    for name, sql in compiled.plan(models, given).items():
        connection.execute(f"create or replace temporary table {name} as {sql}")


class Classifier:
    """A database's fitted classifiers of one level, applied to other sentences than its own."""

    def __init__(self, connection: Connection, level: Level) -> None:
        self.connection = connection
        self._level = level
        self.annotator = Annotator(connection)
        # Rarity is judged by the training sentences, so this comes before they are hidden.
        make_models(connection, ["term_rarities"])
        for table in (*EXAMPLE_TABLES, "context_tokens"):
            connection.execute(f"create temporary table {table} as from {table} limit 0")

    def predict(self, sentences: Iterable[Sentence], *also: str) -> Iterator[list[Sentence]]:
        """Give batch after batch, once its predictions and any other models are made.

        A sentence's key is its place in the batch. The next batch is tagged meanwhile.
        """

        def annotate(batch: list[Sentence]) -> tuple[list[Sentence], dict[str, object]]:
            return batch, self.annotator.annotate(enumerate(each.text for each in batch))

        batches = batched(sentences, lambda each: len(each.text) + 10, _BATCH_CHARACTERS)
        for batch, tokens in map_ahead(annotate, batches):
            store_sentences(self.connection, self._level, batch)
            replace_rows(self.connection, "context_tokens", **tokens)
            make_models(self.connection, [f"{self._level}_predictions", *also], ["term_rarities"])
            yield batch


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
