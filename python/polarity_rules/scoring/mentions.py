"""Find what texts say about each aspect, and where."""

from dataclasses import dataclass
from itertools import starmap
from pathlib import Path

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.files import Scored, Texts
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.spans import by_text, write_spans

MENTIONS = Query(
    """
    select review_key, position, length, aspect, polarity, score from aspect_mentions
    order by review_key, position
    """,
    ("aspect_mentions",),
    needs_parts=True,
)
_FIELDS = {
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
    columns = ("aspect", "words", "span_start", "span_end", "polarity", "score")
    found = by_text(engine, answer, columns)
    return [Aspects(text, list(starmap(Mention, rows))) for text, rows in found]


def write_mentions(model: Model, texts: Texts, out: Path) -> Scored:
    """Write one row for each mention in a file, in order. Give the count of each polarity."""
    require_aspects(model)
    return write_spans(model, MENTIONS, texts, out, _FIELDS, "polarity")
