"""Fit TF-IDF of words and pairs with logistic regression, and write each review's score.

Usage: REVIEWS OUT. The texts are vectorized once, for both the fit and the scores.
"""

import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from spacing import SPACED


def words_and_pairs(text: str) -> list[bytes]:
    """Do the work of scikit-learn's own analyzer, in less time."""
    words = text.encode().translate(SPACED).split()
    return [*words, *map(b" ".join, zip(words, words[1:], strict=False))]  # noqa: RUF007


file, out = sys.argv[1:]
reviews = pq.read_table(file, columns=["review_id", "stars", "text"])
stars = reviews["stars"].to_numpy()
vectorizer = TfidfVectorizer(
    analyzer=words_and_pairs, min_df=2, sublinear_tf=True, dtype=np.float32
)
matrix = vectorizer.fit_transform(reviews["text"].to_pylist())
model = LogisticRegression(C=4, class_weight="balanced", solver="liblinear", dual=True, tol=0.01)
model.fit(matrix[stars != 3], stars[stars != 3] > 3)
scores = {"review_id": reviews["review_id"], "score": model.decision_function(matrix)}
pq.write_table(pa.table(scores), out)
