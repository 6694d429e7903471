"""An in-memory copy of the learned tables, on which the scoring models run for any texts."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.catalog import create_tables
from polarity_rules.database.connection import Connection, connect, open_database
from polarity_rules.database.results import NO_DATABASE_NOTE, learning
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import Language, get_language
from polarity_rules.loading import tagging
from polarity_rules.project.layout import sql_files
from polarity_rules.project.renderer import Renderer
from polarity_rules.scoring.lines import explanation_lines
from polarity_rules.tokenizing.encoder import Encoded, Encoder
from polarity_rules.tokenizing.parallel import encode_batches

# DuckDB advises a relation, but that binds the query twice, which doubles the time for one text.
warnings.filterwarnings("ignore", "Arrow output on a DB-API result", module=__name__)

SCORING_MODELS = frozenset(
    {"stg_reviews", "terms", "clues", "fired_rules", "clue_scores", "review_scores"}
)
"""The models that depend on the texts being scored. The others hold what was learned."""

LEARNED_MODELS = (
    "word_priors",
    "word_polarities",
    "rule_placements",
    "placement_pulls",
    "use_weights",
)
_ROWS_USED = {"word_priors": "source is not null", "use_weights": "placement_key != 0"}
_LISTS = ("lexicon", "influencers", "stored_overrides")
# No other term can touch a score, so the rest of the vocabulary is left out of the joins.
_KNOWN_TERMS = """
    select term from word_priors
    union select term from lexicon
    union select phrase from influencers
    union select unnest([n1, n2, n3, n4, n5, n6]) from rule_placements
"""
# One query gives both, so that the models run once. A text's own row has a label.
_SCORES_AND_CLUES = """
    select review_key, score, label from review_scores
    union all by name
    select review_key, position, code, contribution, pattern from clue_scores
    where contribution != 0 or pattern is not null
"""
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
            self.notes = [NO_DATABASE_NOTE]
            entries = tagging.read(language.default_lexicon, language).entries
            tagging.store_entries(connection, entries, language)
            Renderer(connection).build(LEARNED_MODELS)
        self._entries = tagging.stored_entries(connection)

        learned = sql_files("models").keys() - SCORING_MODELS
        steps = Renderer(connection).plan(["review_scores"], given=learned)
        models = ", ".join(f"{name} as ({sql})" for name, sql in steps.items())
        self._statements = {
            query: connection.extract_statements(f"with {models} from ({query})")[0]
            for query in (_SCORES_AND_CLUES, _CLUES)
        }
        self._known_terms = connection.sql(_KNOWN_TERMS).to_arrow_table()["term"].combine_chunks()

    def close(self) -> None:
        """Free the copy."""
        self._connection.close()

    def scores(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with the `score`, `label` and `explanation` of its `text` column."""
        for batch, spellings in self._present(batches):
            rows = self._run(_SCORES_AND_CLUES)
            is_text = rows["label"].is_valid()
            texts = rows.select(["review_key", "score", "label"]).filter(is_text)
            texts = texts.sort_by("review_key").drop_columns("review_key")
            clues = rows.drop_columns(["score", "label"]).filter(pc.invert(is_text))
            lines = explanation_lines(clues, texts["score"].combine_chunks(), spellings)
            yield batch, texts.append_column("explanation", lines)

    def clues(self, batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with its rows of `clue_scores`, keyed by their row in the batch."""
        for batch, _ in self._present(batches):
            yield batch, self._run(_CLUES)

    def _copy(self, database: Path) -> list[str]:
        with open_database(database) as stored:
            is_built, notes = learning(stored, database)
            self.language = get_language(read_settings(stored)["language"])
            for table in (*_LISTS, *(LEARNED_MODELS if is_built else ())):
                rows = stored.sql(f"from {table}")
                rows = rows.filter(_ROWS_USED.get(table, "true"))
                self._connection.register("copied", rows.to_arrow_table())
                self._connection.execute(f"create or replace table {table} as from copied")
        self._connection.unregister("copied")
        if not is_built:
            Renderer(self._connection).build(LEARNED_MODELS)
        return notes

    def _present(
        self, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[pa.RecordBatch, pa.Array]]:
        """Stand each batch in turn in place of the stored reviews, and give the tokens by code."""
        normalize = self.language.normalize
        # Codes stand for tokens as typed, so that explanations can show them so.
        encoder = Encoder(lambda typed: typed if normalize(typed) else "")
        vocabulary: list[pa.Table] = []
        spellings = pa.array([""])
        for batch, encoded in encode_batches(encoder, batches):
            typed = encoder.words[len(spellings) - 1 :]
            words = [normalize(token) if token[0].isalnum() else token for token in typed]
            tagged = pa.table(tagging.tag(words, self._entries, self.language, len(spellings)))
            vocabulary.append(tagged.filter(pc.is_in(tagged["term"], self._known_terms)))
            spellings = pa.concat_arrays([spellings, pa.array(typed, pa.string())])
            self._connection.register("vocabulary", pa.concat_tables(vocabulary))
            _register_reviews(self._connection, encoded)
            yield batch, spellings

    def _run(self, query: str) -> pa.Table:
        return self._connection.execute(self._statements[query]).to_arrow_table()


def _register_reviews(connection: Connection, encoded: Encoded) -> None:
    keys = np.arange(len(encoded.tokens))
    stars = pa.nulls(len(keys), pa.int32())
    tokens = pa.table({"review_key": keys, "stars": stars, **encoded._asdict()})
    # DuckDB gives each thread a batch at a time.
    connection.register(
        "review_tokens", pa.Table.from_batches(tokens.to_batches(2048), tokens.schema)
    )
    connection.register("reviews", pa.table({"review_key": keys, "review_id": keys}))
