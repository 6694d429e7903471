"""Find what texts say about each aspect, and where."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.output import write_table
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.files import Scored, Texts
from polarity_rules.scoring.model import Model
from polarity_rules.tokenizing.scanner import scan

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
            "The model has no aspects. They are learned from positive and negative reviews: "
            "run `polarity build` on some."
        )


def in_texts(engine: Engine, answer: Answer) -> list[Aspects]:
    """Give the mentions in each text of a batch."""
    found = [Aspects(text, []) for text in answer.batch["text"].to_pylist()]
    last_key, tokens = None, []
    for key, position, length, aspect, polarity, score in zip(
        *(column.to_pylist() for column in answer.rows.columns), strict=True
    ):
        text = found[key].text
        if key != last_key:
            last_key, tokens = key, scan(text, engine.language)[0]
        start, end = tokens[position - 1].start, tokens[position + length - 2].end
        found[key].mentions.append(Mention(aspect, text[start:end], start, end, polarity, score))
    return found


def write_mentions(model: Model, texts: Texts, out: Path) -> Scored:
    """Write one row for each mention in a file, in order. Give the count of each polarity."""
    require_aspects(model)
    schema, engine = texts.schema(_FIELDS), Engine(model)
    polarities: Counter[str] = Counter()

    def results() -> Iterator[pa.RecordBatch]:
        for answer in engine.run(MENTIONS, texts):
            mentions = [each for text in in_texts(engine, answer) for each in text.mentions]
            polarities.update(each.polarity for each in mentions)
            rows = answer.batch.drop_columns("text").take(
                answer.rows["review_key"].combine_chunks()
            )
            columns = (
                [getattr(each, name) for each in mentions]
                for name in ("aspect", "start", "end", "polarity", "score", "words")
            )
            yield pa.record_batch([rows["review_id"], *columns, *rows["kept"].flatten()], schema)

    write_table(pa.RecordBatchReader.from_batches(schema, results()), out)
    return Scored(polarities, texts.notes(model))
