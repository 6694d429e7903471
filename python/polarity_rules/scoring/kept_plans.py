"""Run a query on a few texts without planning it each time, which would be most of the work.

DuckDB plans a prepared query again whenever it reads a table. So here every table comes from a
function, which gives only the rows that the texts' terms could join to.
"""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import pyarrow as pa
from duckdb.func import PythonUDFType

from polarity_rules.database.connection import Connection
from polarity_rules.tokenizing.encoder import lists

# A row is no use to texts that lack the term in any of these columns. None lack term 0.
_TERM_COLUMNS = ("term_code", "first_code", "anchor_code", "term_1")
# DuckDB would otherwise set aside room for a million rows of each result.
_RESULT_ROWS = 2048


class _Texts:
    """The texts at hand. Functions that referred to `KeptPlans` would keep its connection alive."""

    def __init__(self, term_count: int) -> None:
        self.has_term = np.zeros(term_count, bool)
        self.terms = np.zeros(1, np.int32)
        self.rows = pa.array([])

    def replace(self, batch: pa.Table) -> None:
        self.rows = _as_rows(batch)
        self.has_term[self.terms] = False
        self.terms = np.array(sorted({0, *self.rows.field("terms").values.to_numpy().tolist()}))
        self.has_term[self.terms] = True


class KeptPlans:
    """Prepared queries over a `batch` of texts, and the tables of a model that never change."""

    def __init__(self, connection: Connection, term_count: int) -> None:
        self._connection = connection
        self._texts = _Texts(term_count)
        self._supplied: set[str] = set()
        self._names: dict[str, str] = {}

    def run(self, sql: str, tables: Iterable[str], batch: pa.Table) -> pa.Table:
        """Give the rows of a query that reads `batch` and the named tables."""
        self._texts.replace(batch)
        if sql not in self._names:
            given = ", ".join(map(self._stand_in, ("batch", *tables)))
            name = f"plan_{len(self._names)}"
            whole = f"with {given} from ({sql})"
            self._connection.execute(f"prepare {name} as {whole}")
            self._names[sql] = name
        return self._connection.execute(f"execute {self._names[sql]}").to_arrow_table(_RESULT_ROWS)

    def _stand_in(self, table: str) -> str:
        """Give a CTE that takes a table's name."""
        # Only some queries' batches have the columns of their parts.
        name = f"batch_{len(self._texts.rows.type)}" if table == "batch" else table
        if name not in self._supplied:
            rows: Callable[[], pa.Array]
            if table == "batch":
                rows = partial(getattr, self._texts, "rows")
            else:
                rows = _useful(self._connection.sql(f"from {table}").to_arrow_table(), self._texts)
            (kind,) = self._connection.from_arrow(pa.table({table: _listed(rows())})).types
            self._connection.create_function(
                f"rows_of_{name}",
                lambda _: _listed(rows()),
                ["integer"],
                kind,
                type=PythonUDFType.ARROW,
                side_effects=True,
            )
            self._supplied.add(name)
        return f"{table} as materialized (select unnest(rows_of_{name}(0), max_depth := 2))"


def _useful(table: pa.Table, texts: _Texts) -> Callable[[], pa.Array]:
    """Give a function for the rows whose terms the texts have, at the time when it is called."""
    rows, names = _as_rows(table), [name for name in _TERM_COLUMNS if name in table.column_names]
    if not names:
        return lambda: rows
    first, *others = (table[name].fill_null(0).to_numpy() for name in names)
    starts = np.append(0, np.bincount(first, minlength=len(texts.has_term)).cumsum())
    by_term = lists(starts, first.argsort(kind="stable"))

    def useful() -> pa.Array:
        places = by_term.take(texts.terms).values.to_numpy()
        for codes in others:
            places = places[texts.has_term[codes[places]]]
        return rows.take(places)

    return useful


def _as_rows(table: pa.Table) -> pa.Array:
    columns = [column.combine_chunks() for column in table.columns]
    return pa.StructArray.from_arrays(columns, table.column_names)


def _listed(rows: pa.Array) -> pa.Array:
    return pa.ListArray.from_arrays(np.array([0, len(rows)], np.int32), rows)
