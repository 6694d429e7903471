"""Texts score as they did in release 0.4."""

import pytest

from scoring.golden.record import CASES, open_scorer, recorded, results


@pytest.mark.parametrize("case", CASES)
def test_scores_clues_and_explanations_are_as_recorded(case):
    expected = recorded(case)
    with open_scorer(case) as scorer:
        found = results(scorer, [row["text"] for row in expected])
        # A few texts take a path of their own.
        alone = [results(scorer, [row["text"]])[0] for row in expected[::50]]

    for row, wanted in zip([*found, *alone], [*expected, *expected[::50]], strict=True):
        assert row == wanted
