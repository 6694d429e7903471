"""Place a query's spans of tokens in their texts, and write them out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pyarrow as pa

from polarity_rules.output import write_table
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.files import Scored, Texts
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.offsets import Offsets


def placed(engine: Engine, answer: Answer) -> pa.Table:
    """Add `span_start`, `span_end` and `words` to rows in the order of review_key and position."""
    offsets, found = Offsets(engine, answer), answer.rows
    keys, positions, lengths = (found[x].to_numpy() for x in ("review_key", "position", "length"))
    rows = zip(keys.tolist(), positions.tolist(), (positions + lengths - 1).tolist(), strict=True)
    starts, ends, words = [], [], []
    for key, group in groupby(rows, itemgetter(0)):
        spans, text = list(group), offsets.texts[key]
        token_starts, token_ends = offsets.up_to(key, max(map(itemgetter(2), spans)))
        for _, first, last in spans:
            starts.append(start := token_starts[first - 1])
            ends.append(end := token_ends[last - 1])
            words.append(text[start:end])
    return (
        found.append_column("span_start", pa.array(starts, pa.int32()))
        .append_column("span_end", pa.array(ends, pa.int32()))
        .append_column("words", pa.array(words, pa.string()))
    )


def by_text(
    engine: Engine, answer: Answer, columns: tuple[str, ...]
) -> list[tuple[str, list[tuple[object, ...]]]]:
    """Give each text of a batch, with some columns of its spans."""
    found: list[tuple[str, list[tuple[object, ...]]]]
    found = [(text, []) for text in answer.batch["text"].to_pylist()]
    rows = placed(engine, answer).select(["review_key", *columns]).to_pydict().values()
    for key, *cells in zip(*rows, strict=True):
        found[key][1].append(tuple(cells))
    return found


def write_spans(
    model: Model,
    query: Query,
    texts: Texts,
    out: Path,
    fields: Mapping[str, pa.DataType],
    counted: str,
) -> Scored:
    """Write `review_id` and more fields for each span in a file. Count the values of one field."""
    schema, engine = texts.schema({"review_id": pa.string(), **fields}), Engine(model)
    counts: Counter[str] = Counter()

    def results() -> Iterator[pa.RecordBatch]:
        for answer in engine.run(query, texts):
            spans = placed(engine, answer)
            counts.update(spans[counted].to_pylist())
            rows = answer.batch.drop_columns("text").take(spans["review_key"].combine_chunks())
            columns = (spans[name].combine_chunks() for name in fields)
            yield pa.record_batch([rows["review_id"], *columns, *rows["kept"].flatten()], schema)

    write_table(pa.RecordBatchReader.from_batches(schema, results()), out)
    return Scored(counts, texts.notes(model))
