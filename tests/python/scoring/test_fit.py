"""The solver in fitted_weights.sql, against scipy's optimum of the objective that it states."""

import numpy as np
import pytest
from scipy import optimize, sparse, special

from support import query

EXAMPLES = """
    select 2 * review_key + n, target, sample_weight
    from polarity_rules.examples, range(2) as fits (n)
    where n = 0 or is_rehearsed
"""


def columns(sql, database):
    return np.array(query(sql, database), float).T


def fitted(database):
    return columns(
        "select weight from polarity_rules.fitted_weights order by feature_key", database
    )[0]


class Problem:
    """The regression and its rehearsal. Weights are in deviations from the prior's mean."""

    def __init__(self, database):
        priors = "select mean, deviation from polarity_rules.features order by feature_key"
        self.mean, self.deviation = columns(priors, database)
        keys, self.target, self.sample_weight = columns(EXAMPLES, database)
        rows, features, values = columns(
            "select example_key, feature_key - 1, value from polarity_rules.design_matrix", database
        )
        shape = (int(max(rows.max(), keys.max())) + 1, len(self.mean))
        matrix = sparse.csr_array((values, (rows.astype(int), features.astype(int))), shape)
        self.matrix = matrix[keys.astype(int)]

    def objective(self, steps):
        margins = self.matrix @ (self.mean + self.deviation * steps)
        losses = np.logaddexp(0, margins) - self.target * margins
        residuals = self.sample_weight * (special.expit(margins) - self.target)
        gradient = self.deviation * (self.matrix.T @ residuals) + steps
        return self.sample_weight @ losses + steps @ steps / 2, gradient

    def loss(self, weights):
        deviation = np.where(self.deviation > 0, self.deviation, np.inf)
        return self.objective((weights - self.mean) / deviation)[0]

    def optimum(self):
        start, options = np.zeros_like(self.mean), {"ftol": 1e-14, "gtol": 1e-8}
        found = optimize.minimize(
            self.objective, start, jac=True, method="L-BFGS-B", options=options
        )
        return self.mean + self.deviation * found.x


def test_with_enough_steps_the_weights_are_the_optimum(built, dbt):
    dbt.build(built, ["fitted_weights"], {"polarity_fit_steps": 40}, tests=False)
    problem = Problem(built)
    best = problem.optimum()

    assert np.abs(best - problem.mean).max() > 0.5
    assert fitted(built) == pytest.approx(best, abs=1e-3)


@pytest.mark.parametrize("corpus", ["example", "planted"])
def test_the_usual_steps_go_nearly_all_the_way(request, corpus):
    database = request.getfixturevalue(corpus)
    problem = Problem(database)
    start, found, best = map(problem.loss, (problem.mean, fitted(database), problem.optimum()))

    assert best <= found < best + 0.01 * (start - best)
