"""Score a file of reviews into another file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.languages import get_language
from polarity_rules.languages.detection import unseen_language_notes
from polarity_rules.output import write_table
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.scoring.engine import Engine

_SCHEMA = pa.schema(
    {
        "review_id": pa.string(),
        "score": pa.float64(),
        "label": pa.string(),
        "explanation": pa.string(),
    }
)


class Scored(NamedTuple):
    """How many rows got each label, and what the user should know."""

    labels: Counter[str]
    notes: list[str]


def score_file(
    database: Path | None, path: Path, out: Path, options: ReadOptions, progress: Progress = silent
) -> Scored:
    """Write one row for each row of a file, in order. Rows with no id get their number."""
    files = [read_reviews(file, options, ratings="ignored") for file in find_files([path])]
    engine = Engine(database, get_language("en"))
    scored = Scored(Counter(), list(engine.notes))

    def rows() -> Iterator[pa.RecordBatch]:
        for file in files:
            for batch in filter(len, file):
                yield batch.set_column(
                    batch.schema.get_field_index("text"), "text", batch["text"].fill_null("")
                )

    def results() -> Iterator[pa.RecordBatch]:
        for batch, scores in engine.scores(rows()):
            done = scored.labels.total()
            if not done:
                sample = batch["text"][:300].to_pylist()
                scored.notes.extend(unseen_language_notes(engine.language.code, sample))
            numbers = pa.array(np.arange(done, done + len(batch)) + 1).cast(pa.string())
            unread = pc.binary_join_element_wise("not scored: ", batch["reject_reason"], "")
            yield from pa.table(
                [
                    pc.coalesce(batch["source_id"], numbers),
                    scores["score"],
                    scores["label"],
                    pc.coalesce(unread, scores["explanation"]),
                ],
                schema=_SCHEMA,
            ).to_batches()
            for each in scores["label"].value_counts().to_pylist():
                scored.labels[each["values"]] += each["counts"]
            progress(f"Scoring {path.name} ({scored.labels.total():,} rows)")
        if not scored.labels:
            raise PolarityError(f"{path} has no rows to score.")

    write_table(pa.RecordBatchReader.from_batches(_SCHEMA, results()), out)
    return scored
