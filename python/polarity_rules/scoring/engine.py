"""Run dbt's compiled scoring models on any texts, in a private DuckDB that holds a model."""

import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from importlib.resources import files
from itertools import count
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.connection import connect
from polarity_rules.pipeline import fork_safe_lock, map_ahead
from polarity_rules.project import compiled
from polarity_rules.scoring.kept_plans import KeptPlans
from polarity_rules.scoring.model import TABLES, Model
from polarity_rules.tokenizing.encoder import Encoded, Encoder
from polarity_rules.tokenizing.scanner import Places
from polarity_rules.tokenizing.statements import Cutter

# DuckDB advises a relation, but that would bind the query twice.
warnings.filterwarnings("ignore", "Arrow output on a DB-API result", module=__package__)

# What stands in for the loader's tables. A text's key and id are its place in its batch.
_TEXTS = {
    "stg_tokens": "from batch",
    "stg_reviews": "select review_key, review_key as review_id, null::text as source from batch",
}
# A word that the model lacks gets its stem's code or else 0, which matches nothing. The commonest
# come first, which keeps their weights in the processor's cache.
_TERMS = """
    select term from (
        select unnest(entry.split(' ')) as term, support from entries
        where kind not in ('lexicon', 'stem') and kind not like 'theme%'
    )
    group by term
    order by sum(support) desc
"""
_STEMS = """
    select distinct unnest(entry.split(' ')) as stem from entries
    where kind in ('stem', 'theme_term', 'theme_vague')
    order by stem
"""
# DuckDB gives each thread this many rows of a batch at a time.
_THREAD_ROWS = 2048
# Some steps of a query keep only one core busy. More at once would cost a batch's memory each.
_QUERIES_AT_ONCE = 2
# Below this, planning a query or waking a second thread would cost more than the work.
_FEW_TOKENS = 5000
# Between runs DuckDB has no threads of its own. A forked child would lack them, and crash.
_ONE_THREAD = "set threads = 1; set async_threads = 0"


class Query(NamedTuple):
    """SQL over the tables of some precompiled models."""

    text: str
    models: tuple[str, ...]
    needs_parts: bool = False
    """Whether it reads where the texts are cut into statements."""
    batch_bytes: int | None = None
    """How much text it takes at a time, if a usual batch would need too much memory."""

    def sliced(self, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        """Give the rows of some batches in batches of the size that suits it."""
        for batch in filter(len, batches):
            parts = 1 + batch["text"].nbytes // self.batch_bytes if self.batch_bytes else 1
            rows = -(-len(batch) // parts)
            yield from (batch[first : first + rows] for first in range(0, len(batch), rows))


def query_file(name: str, *models: str) -> Query:
    """Give a query that is stored beside this module."""
    return Query(files(__package__).joinpath(name).read_text("utf-8"), models)


class Answer(NamedTuple):
    """A batch of texts, their tokens as typed, and a query's rows for them."""

    batch: pa.RecordBatch
    encoded: Encoded
    rows: pa.Table
    spellings: pa.Array
    """What the codes in `encoded` stand for."""

    def places(self, keys: Places, positions: Places) -> Places:
        """Give the places of some texts' tokens among all of the batch's."""
        starts: Places = self.encoded.codes.offsets.to_numpy()
        return starts[keys] + positions - 1

    def typed(self, places: Places, where: npt.NDArray[np.bool_] | None = None) -> pa.Array:
        """Give the tokens at some places as they were typed, and null where they are not wanted."""
        wanted = pa.array(places, mask=None if where is None else ~where)
        return self.spellings.take(self.encoded.codes.values.take(wanted))


class Engine:
    """Needs no database once it has a model. Threads may share `run_one`."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.language = model.language
        self.encoder = Encoder(self.language)
        self._connection = connection = connect()
        ((self._threads,),) = connection.execute("select current_setting('threads')").fetchall()
        connection.execute(_ONE_THREAD)
        connection.register("entries", model.rows)
        for name in TABLES:
            connection.execute(f"create view {name} as from entries")
        terms = connection.sql(_TERMS).to_arrow_table()["term"].to_pylist()
        stems = connection.sql(_STEMS).to_arrow_table()["stem"].to_pylist()
        self._term_codes: dict[str, int] = dict(zip(terms, count(1)))
        self._stem_codes: dict[str, int] = dict(zip(stems, count(len(terms) + 1)))
        own_stems = map(self.language.snowball, terms) if stems else terms
        codes = np.arange(1 + len(terms) + len(stems), dtype=np.int32)
        coded = {
            "term": [None, *terms, *(f"{stem}-" for stem in stems)],
            "stem": [None, *own_stems, *stems],
            "term_code": codes,
        }
        connection.register("terms", pa.table(coded))
        self._lexicon = set(model.of_kind("lexicon")["entry"].to_pylist())
        self._codes = np.zeros(0, np.int32)
        """The term's code for each of the encoder's spellings."""
        self._spellings = pa.array([], pa.string())
        self._made = {*TABLES, "terms"}
        self._chains: dict[Query, tuple[str, list[str]]] = {}
        self._plans = KeptPlans(connection, len(codes))
        self._lock = fork_safe_lock()

    def close(self) -> None:
        """Free the model's tables."""
        self._connection.close()

    def run(self, query: Query, batches: Iterable[pa.RecordBatch]) -> Iterator[Answer]:
        """Stand each batch's `text` column in place of the stored reviews, and run a query."""
        encoded = self.encoder.encode_batches(query.sliced(batches))
        coded = ((batch, each, self._tokens(query, each)) for batch, each in encoded)
        with self._threaded(_QUERIES_AT_ONCE), ThreadPoolExecutor(1) as pool:
            chain = pool.submit(self._chain, query)  # While the first texts are tokenized.

            def answer(given: tuple[pa.RecordBatch, Encoded, pa.Table]) -> Answer:
                (batch, each, tokens), (sql, _) = given, chain.result()
                return Answer(batch, each, self._rows(sql, tokens), self._spellings)

            yield from map_ahead(answer, coded, threads=_QUERIES_AT_ONCE)

    def run_one(self, query: Query, batch: pa.RecordBatch) -> Answer:
        """Like `run`, but with none of the threads that would slow a few texts."""
        with self._lock:
            encoded = self.encoder.encode(batch["text"])
            tokens, (sql, tables) = self._tokens(query, encoded), self._chain(query)
            if len(encoded.codes.values) < _FEW_TOKENS:
                rows = self._plans.run(sql, tables, tokens)
            else:
                with self._threaded():
                    rows = self._rows(sql, tokens)
            return Answer(batch, encoded, rows, self._spellings)

    def _tokens(self, query: Query, encoded: Encoded) -> pa.Table:
        """Give what a query reads in place of `stg_tokens`."""
        codes = encoded.codes
        columns = {
            "review_key": np.arange(len(codes), dtype=np.int32),
            "terms": pa.ListArray.from_arrays(codes.offsets, self._coded(codes.values)),
            "breaks": encoded.breaks,
            "clause_lengths": encoded.clause_lengths,
        }
        if query.needs_parts:
            columns |= self._cutter.cut(encoded, self.encoder.spellings)._asdict()
        return pa.table(columns)

    def _rows(self, sql: str, tokens: pa.Table) -> pa.Table:
        with self._connection.cursor() as cursor:
            cursor.register("batch", pa.Table.from_batches(tokens.to_batches(_THREAD_ROWS)))
            return cursor.execute(sql).to_arrow_table()

    @contextmanager
    def _threaded(self, callers: int = 1) -> Iterator[None]:
        """Give DuckDB threads for the cores that its callers leave. Its count includes one."""
        self._connection.execute(f"set threads = {max(1, self._threads - callers + 1)}")
        try:
            yield
        finally:
            self._connection.execute(_ONE_THREAD)

    @cached_property
    def _cutter(self) -> Cutter:
        return Cutter(self.language)

    def _coded(self, spellings: pa.Array) -> pa.Array:
        if typed := self.encoder.spellings[len(self._codes) :]:
            new = np.fromiter(map(self._code, typed), np.int32)
            self._codes = np.append(self._codes, new)
            self._spellings = pa.concat_arrays([self._spellings, pa.array(typed, pa.string())])
        return pc.take(self._codes, spellings, boundscheck=False)

    def _code(self, typed: str) -> int:
        term = self.language.term(self.language.normalize(typed), self._lexicon)
        if term in self._term_codes or not self._stem_codes:
            return self._term_codes.get(term, 0)
        return self._stem_codes.get(self.language.snowball(term), 0)

    def _chain(self, query: Query) -> tuple[str, list[str]]:
        """Make a table of each model that the texts do not change, and chain the rest as CTEs.

        Give the whole query, and the tables that it reads.
        """
        if query not in self._chains:
            steps, read = dict(_TEXTS), set()
            for name, sql in compiled.plan(query.models, {*self._made, *_TEXTS}).items():
                if steps.keys() & compiled.parents(name):
                    steps[name] = sql
                    read.update(compiled.parents(name))
                elif name not in self._made:
                    self._connection.execute(f"create table {name} as {sql}")
                    self._made.add(name)
            chain = ", ".join(f"{name} as (\n{sql}\n)" for name, sql in steps.items())
            self._chains[query] = f"with {chain} from (\n{query.text}\n)", sorted(read - {*steps})
        return self._chains[query]
