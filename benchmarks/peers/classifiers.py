"""The classifiers that accuracy.py measures, on words and pairs, or else runs of characters."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from tempfile import NamedTemporaryFile

import fasttext
import numpy as np
import regex
from scipy import sparse, special
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression

_TOKEN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\w'’]+|\p{Extended_Pictographic}")


def peer_scores(
    train: list[str], is_positive: np.ndarray, test: list[str], *, is_spaced: bool
) -> Iterator[np.ndarray]:
    """Give the test texts' log-odds, with the classes weighted equally, by each peer in turn.

    They are TF-IDF with logistic regression, the same with Naive Bayes weights, and fastText.
    """
    train, test = ([" ".join(_TOKEN.findall(t.lower())) for t in part] for part in (train, test))
    longest = 2 if is_spaced else 3
    counter = CountVectorizer(
        token_pattern=r"\S+", lowercase=False, ngram_range=(1, longest), min_df=2, dtype=np.float32
    )
    counts, test_counts = counter.fit_transform(train), counter.transform(test)

    def regression(known: sparse.spmatrix, unknown: sparse.spmatrix, c: float) -> np.ndarray:
        model = LogisticRegression(
            C=c, class_weight="balanced", solver="liblinear", dual=True, tol=0.01, random_state=0
        )
        return model.fit(known, is_positive).decision_function(unknown)

    tf_idf = TfidfTransformer(sublinear_tf=True).fit(counts)
    yield regression(tf_idf.transform(counts), tf_idf.transform(test_counts), 4)

    present, test_present = counts.sign(), test_counts.sign()
    positive, negative = (1 + present[rows].sum(axis=0).A1 for rows in (is_positive, ~is_positive))
    ratios = sparse.diags(np.log(positive / positive.sum() * negative.sum() / negative))
    yield regression(present @ ratios, test_present @ ratios, 0.1)

    # Training twice in one process can end in NaN.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        yield process.submit(_fasttext, train, is_positive, test, longest).result()


def _fasttext(train: list[str], is_positive: np.ndarray, test: list[str], run: int) -> np.ndarray:
    with NamedTemporaryFile("w", encoding="utf-8") as lines:
        order = np.random.default_rng(0).permutation(len(train))
        lines.writelines(f"__label__{is_positive[row]} {train[row]}\n" for row in order)
        lines.flush()
        # Its default rate of 0.1 leaves the smaller corpora half learned.
        model = fasttext.train_supervised(
            lines.name, wordNgrams=run, dim=10, lr=0.5, thread=os.cpu_count(), verbose=0
        )
    labels, probabilities = model.predict(test)
    surety = special.logit(np.minimum(np.concatenate(probabilities), 1 - 1e-6))
    signs = np.where(np.concatenate(labels) == "__label__True", 1, -1)
    # It has no class weights, so the classes' own odds are taken out.
    return signs * surety - special.logit(is_positive.mean())
