"""Find the statements of texts, each with its kind and theme."""

from dataclasses import dataclass
from itertools import starmap
from pathlib import Path

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.files import Scored, Texts
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.spans import by_text, write_spans

STATEMENTS = Query(
    """
    select statement_themes.*, theme
    from statement_themes
    left join (select distinct theme_id, theme from coded_themes) using (theme_id)
    order by review_key, position
    """,
    ("statement_themes", "coded_themes"),
    needs_parts=True,
    # Each statement is weighed against every theme that shares a word with it.
    batch_bytes=1_500_000,
)
_FIELDS = {
    "span_start": pa.int32(),
    "span_end": pa.int32(),
    "kind": pa.string(),
    "score": pa.float64(),
    "theme_id": pa.string(),
    "theme": pa.string(),
    "words": pa.string(),
}


@dataclass(frozen=True)
class Statement:
    """A complaint, request, question or praise, as typed at `text[start:end]`."""

    start: int
    end: int
    kind: str | None
    score: float
    theme_id: str | None
    theme: str | None
    words: str


@dataclass(frozen=True)
class Themes:
    """A text and those of its statements that have a kind, in order."""

    text: str
    statements: list[Statement]


def require_themes(model: Model) -> None:
    """Refuse a model that never looked for themes, whose silence would pass for "none fits"."""
    if not any(len(model.of_kind(kind)) for kind in ("theme", "request")):
        raise PolarityError(
            "The model has no themes. They are learned from reviews: run `polarity build` on some."
        )


def themes_in_texts(engine: Engine, answer: Answer) -> list[Themes]:
    """Give the statements in each text of a batch."""
    found = by_text(engine, answer, tuple(_FIELDS))
    return [Themes(text, list(starmap(Statement, rows))) for text, rows in found]


def write_statements(model: Model, texts: Texts, out: Path) -> Scored:
    """Write one row for each statement in a file, in order. Give the count of each kind."""
    require_themes(model)
    counts, notes = write_spans(model, STATEMENTS, texts, out, _FIELDS, "kind")
    return Scored(counts, [*notes, *model.theme_notes])
