"""Find topics with BERTopic's defaults and our encoder, in the reviews that have 1 to 3 stars.

Usage: REVIEWS OUT [ENCODER]. With an encoder named, outliers are also given their nearest topic.
"""

import sys

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from bertopic import BERTopic
from bertopic.backend import BaseEmbedder

from polarity_rules.themes.encoders import ENGLISH, SentenceEncoder

file, out, *named = sys.argv[1:]
reviews = pq.read_table(file, filters=pc.field("stars") <= 3)
texts = reviews["text"].to_pylist()
vectors = SentenceEncoder(*named or [ENGLISH]).encode(texts)
model = BERTopic(embedding_model=BaseEmbedder())
topics, _ = model.fit_transform(texts, vectors)
columns = {"review_id": reviews["review_id"], "topic": topics}
if named:
    nearest = -1 in topics and model.reduce_outliers(
        texts, topics, strategy="embeddings", embeddings=vectors
    )
    columns["nearest"] = nearest or topics
pq.write_table(pa.table(columns), out)
