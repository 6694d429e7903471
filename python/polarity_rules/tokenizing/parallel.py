"""Tokenize on several cores, holding only a few batches at a time."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pyarrow as pa

from polarity_rules.tokenizing.encoder import Encoded, Encoder

# Past a few threads, the part of the work that is in Python sets the pace.
_THREADS = min(os.cpu_count() or 1, 4)


def encode_batches(
    encoder: Encoder, batches: Iterable[pa.RecordBatch]
) -> Iterator[tuple[pa.RecordBatch, Encoded]]:
    """Give each batch, in order, with its `text` column tokenized."""
    pending: deque[tuple[pa.RecordBatch, Future[Encoded]]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for batch in batches:
            pending.append((batch, pool.submit(encoder.encode, batch["text"])))
            if len(pending) > _THREADS:
                done, encoded = pending.popleft()
                yield done, encoded.result()
        for done, encoded in pending:
            yield done, encoded.result()
