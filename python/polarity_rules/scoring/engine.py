"""An in-memory copy of the learned tables, on which the scoring models run for any texts."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np
import pyarrow as pa

from polarity_rules.database.connection import Connection, connect, create_tables, open_database
from polarity_rules.database.results import learning, no_database_note
from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.languages import Language, get_language
from polarity_rules.loading import tagging
from polarity_rules.project.layout import sql_files
from polarity_rules.project.renderer import Renderer
from polarity_rules.tokenizing.encoder import Encoded, Encoder
from polarity_rules.tokenizing.parallel import encode_batches

SCORING_MODELS = frozenset(
    {"stg_reviews", "terms", "clues", "fired_rules", "clue_scores", "review_scores"}
)
"""The models that depend on the texts being scored. The others hold what was learned."""

LEARNED_MODELS = ("word_priors", "word_polarities", "rule_placements", "placement_pulls", "use_weights")
_LISTS = ("lexicon", "influencers", "stored_overrides")
_CLUES = """
    select
        review_key, position, word, prior_polarity, contextual_polarity, contribution, rule_id,
        pattern, review_scores.score, review_scores.label
    from review_scores
    left join clue_scores using (review_key)
    order by review_key, position
"""


class Engine:
    """Holds no lock on the database once it is open."""

    def __init__(self, database: Path | None, language: Language) -> None:
        self._connection = connection = connect()
        connection.execute("attach ':memory:' as polarity; use polarity")
        create_tables(connection, Path("memory"), as_package=True)
        self.language = language
        if database:
            self.notes = self._copy(database)
        else:
            self.notes = [no_database_note(None)]
            entries = tagging.read(language.default_lexicon, language).entries
            tagging.store_entries(connection, entries, language)
            Renderer(connection).build(LEARNED_MODELS)
        self._entries = tagging.stored_entries(connection)

        learned = sql_files("models").keys() - SCORING_MODELS
        steps = Renderer(connection).plan(["review_scores"], given=learned)
        self._models = ", ".join(f"{name} as ({sql})" for name, sql in steps.items())
        self._explanations = files(__package__).joinpath("explanations.sql").read_text("utf-8")

    def close(self) -> None:
        """Free the copy."""
        self._connection.close()

    def scores(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with the `score`, `label` and `explanation` of its `text` column."""
        for batch in self._present(batches):
            yield batch, self._run(self._explanations)

    def clues(self, batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with its rows of `clue_scores`, keyed by their row in the batch."""
        for batch in self._present(batches):
            yield batch, self._run(_CLUES)

    def _copy(self, database: Path) -> list[str]:
        with open_database(database) as stored:
            is_built, notes = learning(stored, database)
            self.language = get_language(read_settings(stored)["language"])
            write_settings(self._connection, language=self.language.code)
            for table in (*_LISTS, *(LEARNED_MODELS if is_built else ())):
                rows = stored.sql(f"from {table}")
                if table == "word_priors":
                    rows = rows.filter("source is not null")
                self._connection.register("copied", rows.to_arrow_table())
                self._connection.execute(f"create or replace table {table} as from copied")
        self._connection.unregister("copied")
        if not is_built:
            Renderer(self._connection).build(LEARNED_MODELS)
        return notes

    def _present(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """Stand each batch in turn in place of the stored reviews."""
        normalize = self.language.normalize
        # Codes stand for tokens as typed, so that explanations can show them so.
        encoder = Encoder(lambda typed: typed if normalize(typed) else "")
        vocabulary: list[pa.Table] = []
        tagged = 0
        for batch, encoded in encode_batches(encoder, batches):
            typed = encoder.words[tagged:]
            words = [normalize(token) if token[0].isalnum() else token for token in typed]
            columns = tagging.tag(words, self._entries, self.language, tagged + 1)
            vocabulary.append(pa.table({**columns, "typed": pa.array(typed, pa.string())}))
            tagged += len(typed)
            self._connection.register("vocabulary", pa.concat_tables(vocabulary))
            _register_reviews(self._connection, encoded)
            yield batch

    def _run(self, query: str) -> pa.Table:
        return self._connection.sql(f"with {self._models} from ({query})").to_arrow_table()


def _register_reviews(connection: Connection, encoded: Encoded) -> None:
    keys = np.arange(len(encoded.tokens))
    stars = pa.nulls(len(keys), pa.int32())
    tokens = pa.table({"review_key": keys, "stars": stars, **encoded._asdict()})
    # DuckDB gives each thread a batch at a time.
    connection.register(
        "review_tokens", pa.Table.from_batches(tokens.to_batches(2048), tokens.schema)
    )
    connection.register("reviews", pa.table({"review_key": keys, "review_id": keys}))
