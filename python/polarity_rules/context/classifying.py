"""Classify a file's clues or sentences into another file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from polarity_rules.context.examples import Level, read_unlabelled
from polarity_rules.context.workspace import open_classifier
from polarity_rules.output import write_table
from polarity_rules.progress import Progress, silent
from polarity_rules.reading import ReadOptions

_QUERIES = {
    "clue": """
        select
            sentence_key, span_start, span_end, text[span_start + 1:span_end] as word,
            prior_polarity, contextual_polarity
        from clue_predictions
        join clue_features using (sentence_key, position)
        join context_sentences using (sentence_key)
        where method = 'default'
        order by sentence_key, position
    """,
    "sentence": """
        select sentence_key, label from sentence_predictions where method = 'default' order by 1
    """,
}
_SCHEMAS = {
    "clue": pa.schema(
        {
            "sentence_id": pa.string(),
            **dict.fromkeys(("span_start", "span_end"), pa.int32()),
            **dict.fromkeys(("word", "prior_polarity", "contextual_polarity"), pa.string()),
        }
    ),
    "sentence": pa.schema({"sentence_id": pa.string(), "label": pa.string()}),
}


class Classified(NamedTuple):
    """How many rows got each label, and what the user should know."""

    labels: Counter[str]
    notes: list[str]


def classify_file(
    database: Path,
    path: Path,
    level: Level,
    out: Path,
    options: ReadOptions,
    progress: Progress = silent,
) -> Classified:
    """Write one row for each clue or each sentence of a file, in order."""
    classified = Classified(Counter(), [])
    schema = _SCHEMAS[level]

    with open_classifier(database, level) as classifier:
        classifier.connection.execute(
            "create temporary table classifier_weights as "
            "from classifier_weights where method = 'default'"
        )

        def results() -> Iterator[pa.RecordBatch]:
            for number, batch in enumerate(classifier.predict(read_unlabelled(path, options))):
                if not number:
                    texts = [sentence.text for sentence in batch]
                    classified.notes.extend(classifier.annotator.language_notes(texts))
                keys, *columns = classifier.connection.sql(_QUERIES[level]).to_arrow_table().columns
                ids = pa.array([sentence.id for sentence in batch]).take(keys)
                yield from pa.table([ids, *columns], schema=schema).to_batches()
                classified.labels.update(columns[-1].to_pylist())
                progress(f"Classifying {path.name} ({classified.labels.total():,} {level}s)")

        write_table(pa.RecordBatchReader.from_batches(schema, results()), out)
    return classified
