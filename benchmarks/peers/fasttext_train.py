"""Train fastText on words and pairs in 10 dimensions, on every core. Usage: REVIEWS MODEL"""

import os
import sys
from tempfile import NamedTemporaryFile

import fasttext
import pyarrow as pa
import pyarrow.parquet as pq
from spacing import SPACED

reviews, out = sys.argv[1:]
with NamedTemporaryFile() as lines:
    for batch in pq.ParquetFile(reviews).iter_batches(4096, columns=["stars", "text"]):
        texts = batch["text"].cast(pa.binary()).to_pylist()
        lines.writelines(
            b"__label__%d %b\n" % (stars > 3, text.translate(SPACED))
            for stars, text in zip(batch["stars"].to_pylist(), texts, strict=True)
            if stars != 3
        )
    lines.flush()
    model = fasttext.train_supervised(
        lines.name, wordNgrams=2, dim=10, thread=os.cpu_count(), verbose=0
    )
model.save_model(out)
