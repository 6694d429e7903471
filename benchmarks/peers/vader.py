"""Score a file with VADER as it is shipped, and write each review's compound score."""

import sys

import pyarrow as pa
import pyarrow.parquet as pq
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

reviews, out = sys.argv[1:]
score = SentimentIntensityAnalyzer().polarity_scores
scores = [
    score(text)["compound"]
    for batch in pq.ParquetFile(reviews).iter_batches(4096, columns=["text"])
    for text in batch["text"].to_pylist()
]
pq.write_table(pa.table({"score": scores}), out)
