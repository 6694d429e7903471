"""Write fastText's label and probability for each review. Usage: REVIEWS MODEL OUT"""

import sys

import fasttext
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from spacing import SPACED

reviews, saved, out = sys.argv[1:]
model = fasttext.load_model(saved)
SCHEMA = pa.schema({"review_id": pa.string(), "label": pa.string(), "probability": pa.float32()})


def predict(batch: pa.RecordBatch) -> pa.RecordBatch:
    """Call the library's own loop, without the checks of its Python wrapper."""
    lines = [text.translate(SPACED) + b"\n" for text in batch["text"].cast(pa.binary()).to_pylist()]
    labels, probabilities = model.f.multilinePredict(lines, 1, 0.0, "strict")
    columns = [batch["review_id"], [label for (label,) in labels], np.concatenate(probabilities)]
    return pa.record_batch(columns, schema=SCHEMA)


batches = pq.ParquetFile(reviews).iter_batches(4096, columns=["review_id", "text"])
pq.write_table(pa.Table.from_batches(map(predict, batches), SCHEMA), out)
