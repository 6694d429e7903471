"""An in-memory copy of the learned tables, on which the scoring models run for any texts."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.catalog import create_tables
from polarity_rules.database.connection import connect, open_database
from polarity_rules.database.results import NO_DATABASE_NOTE, learning
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import Language, get_language
from polarity_rules.loading import tagging
from polarity_rules.pipeline import map_ahead
from polarity_rules.project.layout import sql_files
from polarity_rules.project.renderer import Renderer
from polarity_rules.scoring.lines import explanation_lines
from polarity_rules.scoring.sources import SourceMaker, Sources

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
        for sources, rows in self._run(_SCORES_AND_CLUES, batches):
            is_text = rows["label"].is_valid()
            texts = rows.select(["review_key", "score", "label"]).filter(is_text)
            texts = texts.sort_by("review_key").drop_columns("review_key")
            clues = rows.drop_columns(["score", "label"]).filter(pc.invert(is_text))
            lines = explanation_lines(clues, texts["score"].combine_chunks(), sources.spellings)
            yield sources.batch, texts.append_column("explanation", lines)

    def clues(self, batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[pa.RecordBatch, pa.Table]]:
        """Give each batch with its rows of `clue_scores`, keyed by their row in the batch."""
        for sources, rows in self._run(_CLUES, batches):
            yield sources.batch, rows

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

    def _run(
        self, query: str, batches: Iterable[pa.RecordBatch]
    ) -> Iterator[tuple[Sources, pa.Table]]:
        """Stand each batch in turn in place of the stored reviews, and run a query."""

        def run(sources: Sources) -> tuple[Sources, pa.Table]:
            for name, table in sources.tables.items():
                self._connection.register(name, table)
            return sources, self._connection.execute(self._statements[query]).to_arrow_table()

        maker = SourceMaker(self.language, self._entries, self._known_terms)
        return map_ahead(run, map_ahead(maker.make, batches))
