"""The Python API: the first paper's "real time detector"."""

import os
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, overload

import pyarrow as pa

from polarity_rules.scoring.columns import batches, shaped_like
from polarity_rules.scoring.engine import Engine, Query
from polarity_rules.scoring.files import language_notes
from polarity_rules.scoring.mentions import MENTIONS, in_texts, require_aspects
from polarity_rules.scoring.mentions import Aspects as Aspects
from polarity_rules.scoring.mentions import Mention as Mention
from polarity_rules.scoring.model import Model, open_model
from polarity_rules.scoring.verdicts import COLUMNS, Verdicts, pattern_slots
from polarity_rules.tokenizing.scanner import Token, scan

if TYPE_CHECKING:
    import pandas as pd

_CLUES = Query(
    """
    select
        review_key, score, label, probability, is_mixed, position, word, prior_polarity,
        contextual_polarity, contribution, rule_id, pattern, phrase is not null as is_phrase
    from review_scores
    left join clue_scores using (review_key)
    """,
    ("review_scores", "clue_scores"),
)
_SAMPLE_TEXTS = 200


@dataclass(frozen=True)
class Score:
    """A verdict on a text, as a row of `polarity score`."""

    score: float
    label: str
    explanation: str
    probability: float
    is_mixed: bool


@dataclass(frozen=True)
class Clue:
    """A word or phrase, as typed at `text[start:end]`, and what it added to the score."""

    word: str
    term: str
    start: int
    end: int
    position: int
    prior_polarity: str
    contextual_polarity: str
    contribution: float
    pattern: str | None
    """The rule that fired, if one did."""
    rule_id: str | None
    """Its row in `shifter_rules`. None for an intensifier, or a rule that only a word list has."""
    rule: str | None
    """The pattern as it was typed."""
    is_phrase: bool


@dataclass(frozen=True)
class Explanation:
    """A verdict on a text, with every clue behind it. Their contributions add up to the score."""

    text: str
    score: float
    label: str
    clues: list[Clue]
    probability: float
    is_mixed: bool


class Scorer:
    """Scores text with a saved model, or with what a database had learned when this was opened.

    With neither, it scores from the language's lexicon and word lists. It holds no lock on the
    file, threads may share it, and it can be pickled.
    """

    def __init__(
        self, database: str | os.PathLike[str] | None = None, language: str = "en"
    ) -> None:
        self.__setstate__(open_model(Path(database) if database else None, language))

    def __getstate__(self) -> Model:
        return self._engine.model

    def __setstate__(self, model: Model) -> None:
        self._engine = Engine(model)
        self._verdicts = Verdicts(self._engine)
        self._lock = threading.Lock()
        self._last_texts = pa.array([], pa.string())

    @property
    def notes(self) -> list[str]:
        """What to know about these scores: a stale build, or the last texts' unknown language."""
        model, texts = self._engine.model, self._last_texts
        sample = texts[:: len(texts) // _SAMPLE_TEXTS + 1].to_pylist()
        return [*model.notes, *(language_notes(model, sample) if sample else [])]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the scorer's memory."""
        self._engine.close()

    @overload
    def score(self, texts: str | None) -> Score: ...  # type: ignore[overload-overlap]
    @overload
    def score(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def score(self, texts: Iterable[str | None]) -> list[Score]: ...
    def score(self, texts: Any, column: str = "text") -> Any:
        """Score a string, a list or column of strings, or one column of a table.

        For a table, give one of the same kind, with a row for each of its rows.
        """
        scores = [
            Score(**row)
            for batch in self._batches(texts, column)
            for row in self._verdicts.of_batch(batch).to_pylist()
        ]
        return shaped_like(texts, scores, Score)

    @overload
    def explain(self, texts: str | None) -> Explanation: ...  # type: ignore[overload-overlap]
    @overload
    def explain(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def explain(self, texts: Iterable[str | None]) -> list[Explanation]: ...
    def explain(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give every clue with its offsets and the rule that fired."""
        explanations = []
        for text, tokens, rows in self._rows(_CLUES, texts, column):
            clues = [_clue(text, tokens, row) for row in rows if row["word"]]
            clues.sort(key=lambda clue: (clue.start, clue.end))
            verdict = {name: rows[0][name] for name in COLUMNS}
            explanations.append(Explanation(text, clues=clues, **verdict))
        return shaped_like(texts, explanations, Explanation)

    @overload
    def aspects(self, texts: str | None) -> Aspects: ...  # type: ignore[overload-overlap]
    @overload
    def aspects(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def aspects(self, texts: Iterable[str | None]) -> list[Aspects]: ...
    def aspects(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give each mention of an aspect, with its offsets and polarity."""
        require_aspects(self._engine.model)
        found = [
            each
            for batch in self._batches(texts, column)
            for each in in_texts(self._engine, self._engine.run_one(MENTIONS, batch))
        ]
        return shaped_like(texts, found, Aspects)

    def _batches(self, texts: Any, column: str) -> Iterator[pa.RecordBatch]:
        """Give batches, each with the engine to itself."""
        for batch in batches(texts, column):
            with self._lock:
                self._last_texts = batch["text"]
                yield batch

    def _rows(
        self, query: Query, texts: Any, column: str
    ) -> Iterator[tuple[str, list[Token], list[dict[str, Any]]]]:
        """Give each text with its tokens, in the order of their positions, and a query's rows."""
        for batch in self._batches(texts, column):
            rows = defaultdict(list)
            for row in self._engine.run_one(query, batch).rows.to_pylist():
                rows[row["review_key"]].append(row)
            for key, text in enumerate(batch["text"].to_pylist()):
                tokens, emoji = scan(text, self._engine.language)
                yield text, tokens + emoji, rows[key]


def _clue(text: str, tokens: list[Token], row: dict[str, Any]) -> Clue:
    place = row["position"] - 1
    # Position 0 is the lean of texts in which no word is known, and points at nothing.
    start, end = (
        (tokens[place - row["is_phrase"]].start, tokens[place].end) if place >= 0 else (0, 0)
    )
    rule = row["pattern"] and " ".join(
        slot if gap is None else text[tokens[place + gap].start : tokens[place + gap].end]
        for slot, gap in pattern_slots(row["pattern"])
    )
    fields = {name: row[name] for name in Clue.__dataclass_fields__.keys() & row.keys()}
    return Clue(
        **fields | {"word": text[start:end]}, term=row["word"], start=start, end=end, rule=rule
    )
