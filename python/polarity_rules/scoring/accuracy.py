"""Measure a model and its baselines on rated texts."""

from dataclasses import dataclass
from importlib.resources import files

import pyarrow as pa

from polarity_rules.database.catalog import create_in_memory
from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import insert_rows
from polarity_rules.loading.language import settle
from polarity_rules.project import compiled
from polarity_rules.scoring.engine import Engine
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.verdicts import BARE
from polarity_rules.stars import star_sign

METHODS = LEXICON, PAPER, NO_RULES, EVERYTHING = (
    "lexicon alone",
    "paper rules, literally",
    "learned words, no rules",
    "everything",
)
_BATCH_ROWS = 8192
_TABLES = f"""
    create table texts as
    select
        min(review_key) as review_key, text_key, avg(({star_sign()} > 0)::int) as positive_share
    from reviews join review_tokens using (review_key)
    group by text_key;

    create table verdicts
    (step int, method text, review_key bigint, score double, label text, probability double);

    create view rule_entries as from pinned_model;
    create view weight_entries as from pinned_model;
    create view stg_tokens as
    from ({compiled.sql("stg_tokens")}) semi join texts using (review_key);
    create table variation_rules
    (review_polarity text, mask int, n1 text, n2 text, n3 text, n4 text, n5 text, n6 text);
"""


@dataclass(frozen=True)
class Accuracy:
    """One method's figures, in percent. None where the reviews or the method cannot give one."""

    method: str
    balanced_accuracy: float | None
    positive_precision: float | None
    positive_recall: float | None
    negative_precision: float | None
    negative_recall: float | None
    no_verdict: float
    neutral_or_unknown: float | None
    calibration_error: float | None


class Measurement:
    """Gathers each method's verdicts on some reviews, in an empty DuckDB. Copies count once."""

    def __init__(
        self,
        connection: Connection,
        reviews: pa.Table,
        model: Model,
        variation_rules: pa.Table | None = None,
    ) -> None:
        """Score the `text` column with a model and with its baselines. `stars` has no 3."""
        self._connection = connection
        create_in_memory(connection)
        insert_rows(connection, "pinned_model", **_columns(model.rows))
        keys = pa.arange(0, len(reviews))
        rated = {"stars": reviews["stars"], "text": reviews["text"]}
        insert_rows(connection, "reviews", review_id=keys, review_key=keys, **rated)
        self.notes = settle(connection).notes
        """Whether the texts are in a language that the model never saw."""
        connection.execute(_TABLES)
        query = "select review_key, text_key, text from texts join reviews using (review_key)"
        self.texts = connection.sql(query).to_arrow_table()
        """One review for each different text."""
        self._add_baselines(variation_rules)
        self.add_model(EVERYTHING, model)

    def _add_baselines(self, variation_rules: pa.Table | None) -> None:
        """Score with the lexicon and, if there are any to go by, with the first paper's rules."""
        if variation_rules is not None:
            insert_rows(self._connection, "variation_rules", **_columns(variation_rules))
        scores = self._connection.sql(
            f"""
            select review_key, coalesce(columns('_score'), 0)
            from texts left join ({compiled.sql("baseline_scores")}) using (review_key)
            """
        ).to_arrow_table()
        self._add(LEXICON, review_key=scores[0], score=scores[1])
        if variation_rules is not None:
            self._add(PAPER, review_key=scores[0], score=scores[2])

    def add_model(self, method: str, model: Model) -> None:
        """Score as `polarity score` does."""
        engine = Engine(model)
        batches = self.texts.to_batches(_BATCH_ROWS)
        for answer in engine.run(BARE, batches):
            verdicts = {name: answer.rows[name] for name in ("score", "label", "probability")}
            self._add(method, review_key=answer.batch["review_key"], **verdicts)
        engine.close()

    def figures(self) -> list[Accuracy]:
        """Give the figures of the methods that were added, from the simplest on."""
        query = files(__package__).joinpath("accuracy.sql").read_text("utf-8")
        return [Accuracy(*row) for row in self._connection.execute(query).fetchall()]

    def _add(self, method: str, **columns: pa.Array) -> None:
        size = len(columns["review_key"])
        steps, names = pa.repeat(METHODS.index(method), size), pa.repeat(method, size)
        insert_rows(self._connection, "verdicts", step=steps, method=names, **columns)


def _columns(table: pa.Table) -> dict[str, pa.ChunkedArray]:
    return {name: table[name] for name in table.column_names}
