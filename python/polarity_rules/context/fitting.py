"""Fit linear SVMs to the rows of a vector model, and store their weights as rows."""

import warnings
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from polarity_rules.context.feature_sets import FEATURE_SETS, FeatureSet
from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import insert_rows

Floats = npt.NDArray[np.float64]
Flags = npt.NDArray[np.bool_]

# 0 would weigh examples alike and 1 classes alike, which costs accuracy when a class is rare.
_BALANCE = 0.6
_DECIMALS, _SUM_DECIMALS = 6, 9


class Examples(NamedTuple):
    """A sparse matrix, the label of each row, and the feature and value of each column."""

    matrix: Any
    labels: npt.NDArray[np.object_]
    features: npt.NDArray[np.object_]
    values: npt.NDArray[np.object_]


def read_examples(connection: Connection, vectors: str, labels: str, key: str) -> Examples:
    """Join a vector model to its labels. Sorted, because the solver depends on the order."""
    connection.execute(
        f"""
        create or replace temporary table matrix_rows as
        select {key}, label, row_number() over (order by {key}) - 1 as i
        from {labels} where label is not null;

        create or replace temporary table matrix_columns as
        select *, row_number() over (order by feature, value) - 1 as j
        from (select distinct feature, value from {vectors});
        """
    )
    rows = connection.execute("select label from matrix_rows order by i").fetchall()
    columns = connection.sql("from matrix_columns order by j").to_arrow_table()
    cells = connection.sql(
        f"""
        select amount, i::int as i, j::int as j from {vectors}
        join matrix_rows using ({key}) join matrix_columns using (feature, value)
        where amount != 0
        """
    ).fetchnumpy()
    matrix = sparse.csr_matrix(
        (cells["amount"], (cells["i"], cells["j"])), shape=(len(rows), len(columns))
    )
    # Repeated cells were summed, in an order that would show in the last bits.
    matrix.data.round(_SUM_DECIMALS, out=matrix.data)
    return Examples(
        matrix,
        np.array([label for (label,) in rows], object),
        columns["feature"].to_numpy(),
        columns["value"].to_numpy(),
    )


def fit_step(connection: Connection, step: str, examples: Examples, is_first: Flags) -> None:
    """Fit every method of a step. A margin above 0 will mean the class that `is_first` marks."""
    for method, recipe in FEATURE_SETS[step].items():
        scales = np.array([recipe.scales.get(name, 0.0) for name in examples.features])
        used = np.flatnonzero(scales)
        weights, intercept = _fit(examples.matrix[:, used], is_first, scales[used], recipe)
        weights = weights.round(_DECIMALS)
        kept = used[weights != 0]
        insert_rows(
            connection,
            "classifier_weights",
            step=[step] * (len(kept) + 1),
            method=[method] * (len(kept) + 1),
            feature=["intercept", *examples.features[kept]],
            value=["", *examples.values[kept]],
            weight=np.append(round(intercept, _DECIMALS), weights[weights != 0]),
        )


def _fit(matrix: Any, is_first: Flags, scales: Floats, recipe: FeatureSet) -> tuple[Floats, float]:
    """Scale a matrix in place and fit it. The weights are for its columns as they were."""
    if is_first.all():
        return np.zeros_like(scales), 1.0
    if recipe.scales_by_log_odds:
        first, second = (matrix[rows].getnnz(axis=0) + 1 for rows in (is_first, ~is_first))
        scales = scales * (0.5 + np.abs(np.log(first / first.sum() / (second / second.sum()))))
    boost = ((~is_first).sum() / is_first.sum()) ** (_BALANCE / 2)
    matrix.data *= scales[matrix.indices]
    svm = LinearSVC(
        C=recipe.cost / np.sqrt(len(is_first)),
        class_weight={True: boost, False: 1 / boost},
        dual=True,
        tol=1e-3,
        random_state=0,
    )
    # Weights after the last round are as good as converged ones, and a user could do nothing.
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        svm.fit(matrix, is_first)
    return svm.coef_[0] * scales, float(svm.intercept_[0]) + recipe.margin_shift
