"""Score a file of texts into another file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.output import write_table
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions, find_files, read_reviews
from polarity_rules.scoring.engine import Engine
from polarity_rules.scoring.model import Model
from polarity_rules.scoring.verdicts import BARE, explaining, verdicts
from polarity_rules.tokenizing.detection import unseen_language_notes

_FIELDS = {
    "review_id": pa.string(),
    "score": pa.float64(),
    "label": pa.string(),
    "explanation": pa.string(),
    "probability": pa.float64(),
    "is_mixed": pa.bool_(),
}
_SAMPLE_PER_BATCH = 100


class Scored(NamedTuple):
    """How many rows got each label, and what the user should know."""

    labels: Counter[str]
    notes: list[str]


class Texts:
    """The rows of a file or folder. One with no id gets its number, and a lost text is blank."""

    def __init__(self, path: Path, options: ReadOptions, progress: Progress = silent) -> None:
        self._path, self._progress = path, progress
        self._kept = list(dict.fromkeys(options.keep_columns))
        self._files = [read_reviews(file, options, "ignored") for file in find_files([path])]
        self._sample: list[str] = []

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        done = 0
        for file in self._files:
            for batch in filter(len, file.texts()):
                numbers = pa.arange(done + 1, done + 1 + len(batch)).cast(pa.string())
                texts = batch["text"].fill_null("")
                self._sample += texts[:: len(texts) // _SAMPLE_PER_BATCH + 1].to_pylist()
                yield pa.record_batch(
                    {
                        "review_id": pc.coalesce(batch["source_id"], numbers),
                        "text": texts,
                        "reject_reason": batch["reject_reason"],
                        "kept": batch["kept"],
                    }
                )
                done += len(batch)
                self._progress(f"Reading {self._path.name} ({done:,} rows)")
        if not done:
            raise PolarityError(f"{self._path} has no rows to score.")

    def schema(self, fields: dict[str, pa.DataType]) -> pa.Schema:
        """Give an output's columns and then the kept ones, renamed where they would clash."""
        kept = (f"input_{name}" if name.lower() in fields else name for name in self._kept)
        return pa.schema([*fields.items(), *((name, pa.string()) for name in kept)])

    def notes(self, model: Model) -> list[str]:
        """Give what to say of the model and of the texts that were read."""
        return [*model.notes, *language_notes(model, self._sample)]


def language_notes(model: Model, texts: Sequence[str]) -> list[str]:
    """Warn of texts in a language that the model never saw."""
    return unseen_language_notes(model.settings.get("languages") or model.language.code, texts)


def score_file(model: Model, texts: Texts, out: Path, *, explained: bool = True) -> Scored:
    """Write one row for each row of a file, in order."""
    fields = {name: kind for name, kind in _FIELDS.items() if explained or name != "explanation"}
    schema = texts.schema(fields)
    labels: Counter[str] = Counter()

    def results() -> Iterator[pa.RecordBatch]:
        for answer in Engine(model.for_scores()).run(
            explaining(model.language) if explained else BARE, texts
        ):
            batch, table = (
                answer.batch,
                verdicts(answer, model.language) if explained else answer.rows,
            )
            columns = dict(zip(table.column_names, table.columns, strict=True))
            if explained:
                unread = pc.binary_join_element_wise("not scored: ", batch["reject_reason"], "")
                columns["explanation"] = pc.coalesce(unread, columns["explanation"])
            whole = [batch["review_id"], *columns.values(), *batch["kept"].flatten()]
            yield from pa.table(whole, schema=schema).to_batches()
            for each in table["label"].value_counts().to_pylist():
                labels[each["values"]] += each["counts"]

    write_table(pa.RecordBatchReader.from_batches(schema, results()), out)
    return Scored(labels, texts.notes(model))
