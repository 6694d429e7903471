"""The stored examples, and whether their classifiers are fitted."""

from collections.abc import Sequence
from pathlib import Path

from polarity_rules.context.examples import Level, Sentence
from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, insert_rows
from polarity_rules.errors import PolarityError

OPTIONS: dict[Level, str] = {"clue": "--phrases", "sentence": "--sentences"}


def store_sentences(connection: Connection, level: Level, sentences: Sequence[Sentence]) -> None:
    """Put sentences and their labels in place of those of the same level, keyed in order."""
    if level == "clue":
        connection.execute("delete from context_spans")
    connection.execute("delete from context_sentences where level = ?", [level])
    first = count(connection, "select max(sentence_key) + 1 from context_sentences")
    insert_rows(
        connection,
        "context_sentences",
        sentence_key=range(first, first + len(sentences)),
        level=[level] * len(sentences),
        text=[sentence.text for sentence in sentences],
        label=[sentence.label for sentence in sentences],
    )
    spans = [(key, *span) for key, each in enumerate(sentences, first) for span in each.spans]
    if spans:
        names = ("sentence_key", "span_start", "span_end", "label")
        columns = zip(names, zip(*spans, strict=True), strict=True)
        insert_rows(connection, "context_spans", **dict(columns))


def stored_levels(connection: Connection) -> list[Level]:
    """Give the levels for which there are examples."""
    rows = connection.execute("select distinct level from context_sentences order by 1").fetchall()
    return [level for (level,) in rows]


def require_classifier(connection: Connection, level: Level, database: Path) -> None:
    """Refuse a database that cannot classify at this level, and say how to mend that."""
    if level not in stored_levels(connection):
        raise PolarityError(
            f"{database} has no {level} classifier. Run `polarity train {OPTIONS[level]} FILE`."
        )
    if not count(connection, "select count(*) from classifier_weights"):
        raise PolarityError(
            f"The lexicon of {database} has changed since its classifiers were fitted. "
            "Run `polarity train` to fit them again."
        )
