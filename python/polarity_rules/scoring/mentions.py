"""Find what texts say about each aspect, and where."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.output import write_table
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.files import Scored, Texts
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.offsets import Offsets

MENTIONS = Query(
    """
    select review_key, position, length, aspect, polarity, score from aspect_mentions
    order by review_key, position
    """,
    ("aspect_mentions",),
)
_FIELDS = {
    "review_id": pa.string(),
    "aspect": pa.string(),
    "span_start": pa.int32(),
    "span_end": pa.int32(),
    "polarity": pa.string(),
    "score": pa.float64(),
    "words": pa.string(),
}


@dataclass(frozen=True)
class Mention:
    """An aspect, as typed at `text[start:end]`, and the opinion of it there."""

    aspect: str
    words: str
    start: int
    end: int
    polarity: str
    score: float


@dataclass(frozen=True)
class Aspects:
    """A text and its mentions, in order."""

    text: str
    mentions: list[Mention]


def require_aspects(model: Model) -> None:
    """Refuse a model with no aspects, whose silence would pass for "no mentions"."""
    if not len(model.of_kind("aspect")):
        raise PolarityError(
            "The model has no aspects. They are learned from reviews: run `polarity build` on some."
        )


def in_texts(engine: Engine, answer: Answer) -> list[Aspects]:
    """Give the mentions in each text of a batch."""
    found = [Aspects(text, []) for text in answer.batch["text"].to_pylist()]
    columns = (answer.rows[name].to_pylist() for name in ("aspect", "polarity", "score"))
    places = zip(answer.rows["review_key"].to_pylist(), *_spans(engine, answer), strict=True)
    for (key, start, end, words), aspect, polarity, score in zip(places, *columns, strict=True):
        found[key].mentions.append(Mention(aspect, words, start, end, polarity, score))
    return found


def _spans(engine: Engine, answer: Answer) -> tuple[list[int], list[int], list[str]]:
    """Give each mention's start, end and words as typed."""
    offsets = Offsets(engine, answer)
    keys, positions, lengths = (column.to_numpy() for column in answer.rows.columns[:3])
    rows = zip(keys.tolist(), positions.tolist(), (positions + lengths - 1).tolist(), strict=True)
    starts, ends, words = [], [], []
    for key, group in groupby(rows, itemgetter(0)):
        mentions, text = list(group), offsets.texts[key]
        token_starts, token_ends = offsets.up_to(key, max(map(itemgetter(2), mentions)))
        for _, first, last in mentions:
            starts.append(start := token_starts[first - 1])
            ends.append(end := token_ends[last - 1])
            words.append(text[start:end])
    return starts, ends, words


def write_mentions(model: Model, texts: Texts, out: Path) -> Scored:
    """Write one row for each mention in a file, in order. Give the count of each polarity."""
    require_aspects(model)
    schema, engine = texts.schema(_FIELDS), Engine(model)
    polarities: Counter[str] = Counter()

    def results() -> Iterator[pa.RecordBatch]:
        for answer in engine.run(MENTIONS, texts):
            keys, _, _, aspects, labels, scores = (x.combine_chunks() for x in answer.rows.columns)
            polarities.update(labels.to_pylist())
            starts, ends, words = _spans(engine, answer)
            rows = answer.batch.drop_columns("text").take(keys)
            columns = [rows["review_id"], aspects, starts, ends, labels, scores, words]
            yield pa.record_batch([*columns, *rows["kept"].flatten()], schema)

    write_table(pa.RecordBatchReader.from_batches(schema, results()), out)
    return Scored(polarities, texts.notes(model))
