"""The encoders, the cache of their vectors, and the steps that need no build."""

import duckdb
import numpy as np
import pytest
from scipy import sparse

from polarity_rules.loading.theme_edits import Edit
from polarity_rules.themes import clustering, editing, storage, terms
from polarity_rules.themes.encoders import ENGLISH, MULTILINGUAL, SentenceEncoder, UnavailableError
from polarity_rules.themes.finding import Theme
from polarity_rules.themes.groups import usual_kind
from polarity_rules.themes.sample import Statement
from polarity_rules.themes.vectors import unit
from polarity_rules.themes.words import Role, Word

TEXTS = ["I can't log in", "the soup was cold " * 40, "unable to sign in"]


def test_safetensors_give_the_vectors_of_the_same_model_as_onnx():
    steps = []
    exported = SentenceEncoder(ENGLISH, steps.append).encode(TEXTS)
    wired = SentenceEncoder("sentence-transformers/all-MiniLM-L6-v2").encode(TEXTS)
    assert (exported * wired).sum(axis=1).min() > 0.95
    assert exported[0] @ exported[2] > 0.6 > 0.2 > exported[0] @ exported[1]
    assert steps[-1] == "Encoding 3 statements (0 s left)"


def test_without_the_extra_nothing_is_downloaded(monkeypatch):
    monkeypatch.setattr("polarity_rules.themes.encoders.find_spec", lambda _: None)
    monkeypatch.setattr(SentenceEncoder, "_fetch", pytest.fail)
    with pytest.raises(UnavailableError, match="multilingual extra"):
        SentenceEncoder(MULTILINGUAL)


def test_only_new_statements_are_encoded_and_no_others_are_kept():
    connection, asked = duckdb.connect(), []
    connection.execute(
        "create table statement_vectors (wording_key blob, review_key int, vector blob)"
    )

    def encode(texts):
        asked.append(texts)
        return np.array([[len(text), 1] for text in texts], np.float32)

    def vectors(*texts):
        words = [Word(text, (text,), Role.MATTER, 0, " ", False) for text in texts]
        statements = [Statement([word], None, {1}, len(word.typed)) for word in words]
        return storage.vectors(connection, statements, "encoder", encode)

    before, after = vectors("a", "bb"), vectors("bb", "ccc")
    assert asked == [["a", "bb"], ["ccc"]]
    assert (before[1] == after[0]).all()
    assert connection.sql("select review_key from statement_vectors").fetchall() == [(2,), (3,)]


def test_clusters_are_the_planted_ones_and_keep_earlier_labels():
    chance = np.random.default_rng(0)
    truth = chance.integers(0, 6, 300)
    rows = unit(np.eye(64, dtype="f4")[truth] + chance.normal(0, 0.08, (300, 64)).astype("f4"))
    earlier = np.where(truth == 4, 0, -1)
    labels = clustering.cluster(rows, clustering.neighbours(rows, truth < 0), earlier, 1)
    assert len(set(zip(truth, labels, strict=True))) == len(set(labels)) == 6
    assert set(labels[truth == 4]) == {0}


def test_a_few_requests_are_each_others_neighbours_among_complaints_on_their_subject():
    rows = unit(1 + np.random.default_rng(0).normal(0, 0.15, (200, 64)).astype("f4"))
    is_request = np.arange(200) < 10
    assert clustering.neighbours(rows, is_request) @ is_request == pytest.approx(1.0 * is_request)


@pytest.mark.parametrize(("stands_for", "kind"), [(1, "request"), (10, "complaint")])
def test_a_groups_kind_is_that_of_the_corpus_where_the_sample_favours_requests(stands_for, kind):
    requests = [Statement([], "request", {n}, n) for n in range(5)]
    complaints = [Statement([], "complaint", {n}, n, stands_for=stands_for) for n in range(5, 10)]
    assert usual_kind(requests + complaints) == kind


def test_of_two_words_as_near_a_themes_centre_the_one_nearer_its_name_weighs_more():
    counts = sparse.csr_array(np.repeat(np.eye(3, dtype="f4"), 20, axis=0))
    labels = np.repeat([0, 0, -1], 20)
    by_centre, by_name = np.repeat(np.array([[0.6, 0.6, 0], [0.3, 0.8, 0]], "f4"), 20, axis=1)
    wanted = terms.targets(by_centre[:, None], by_name[:, None], labels)
    weights, least = terms.fit(counts, np.ones(3, "f4"), wanted, labels, 2)
    subject, fault, other = weights[:, 0]
    assert fault > 1.3 * subject and subject > least > other == 0


@pytest.mark.parametrize(
    ("edits", "shown"),
    [
        ([("merge", "a", "b"), ("merge", "b", "c")], [("a", "t3"), ("b", "t3"), ("c", None)]),
        ([("merge", "a", "b"), ("merge", "b", "a")], [("a", "t2"), ("b", None), ("c", None)]),
        ([("rename", "a", "x"), ("rename", "t2", "X")], [("x", None), ("b", "t1"), ("c", None)]),
        ([("merge", "a", "x"), ("merge", "b", "x")], [("x", None), ("b", "t1"), ("c", None)]),
        (
            [("rename", "a", "won’t"), ("merge", "b", "won’t")],
            [("won’t", None), ("b", "t1"), ("c", None)],
        ),
        ([("veto", "x", None), ("rename", "c", "x")], [("a", None), ("b", None), (None, None)]),
    ],
)
def test_edits_chain_and_never_loop(edits, shown):
    themes = [Theme(f"t{n}", name, "complaint") for n, name in enumerate("abc", 1)]
    assert editing.apply(themes, [Edit(*edit, None, None) for edit in edits]) == (shown, [])
