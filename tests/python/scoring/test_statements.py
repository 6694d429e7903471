"""Statements, as a saved model alone cuts and scores them."""

import pyarrow as pa
import pytest

from polarity_rules import Scorer
from polarity_rules.scoring.engine import Query
from support import query

COLUMNS = "position, length, score, is_question, is_opinion"
STATEMENTS = Query(
    f"select {COLUMNS} from statement_scores order by review_key, position",
    ("statement_scores",),
    needs_parts=True,
)


@pytest.fixture(scope="module")
def statements(example):
    scorer = Scorer(example)
    scorer.score("A batch with no parts comes first")

    def run(*texts):
        rows = scorer._engine.run_one(STATEMENTS, pa.record_batch({"text": texts})).rows
        return [tuple(row.values()) for row in rows.to_pylist()]

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great location, rude staff.", [(1, True), (3, False)]),
        ("The bed was comfortable and the shower was terrible.", [(1, True), (5, False)]),
        ("When I open the app, it crashes", [(1, False)]),
        ("Terrible screen, awful battery 😀", [(1, False)]),
    ],
)
def test_a_sentence_is_cut_where_its_opinion_turns(statements, text, expected):
    assert [(position, score > 0) for position, _, score, *_ in statements(text)] == expected


def test_a_score_does_not_depend_on_the_review_around_it(statements):
    text = "The battery is not very good after a week."
    assert statements(text + " We went there." * 2000)[0] == statements(text)[0]


def test_a_build_stores_the_same_statements(statements, example):
    texts = [text for (text,) in query("select text from reviews order by review_key", example)]
    stored = f"select {COLUMNS} from polarity_rules.statement_scores order by review_key, position"
    assert statements(*texts) == query(stored, example)
