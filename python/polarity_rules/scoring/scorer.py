"""The Python API: the first paper's "real time detector"."""

import os
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, overload

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.languages import parse_language
from polarity_rules.pipeline import batched
from polarity_rules.reading import limits
from polarity_rules.scoring.engine import Engine
from polarity_rules.tokenizing.scanner import scan

if TYPE_CHECKING:
    import pandas as pd

_BATCH_CHARACTERS = 8_000_000


@dataclass(frozen=True)
class Score:
    """A verdict on a text, as a row of `polarity score`."""

    score: float
    label: str
    explanation: str


@dataclass(frozen=True)
class Clue:
    """A sentiment word, as typed at `text[start:end]`, and what it added to the score."""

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
    """Its row in `shifter_rules`. None for a listed negator that ratings have not confirmed."""


@dataclass(frozen=True)
class Explanation:
    """A verdict on a text, with every clue behind it. Their contributions add up to the score."""

    text: str
    score: float
    label: str
    clues: list[Clue]


class Scorer:
    """Scores text with what a database had learned when this was opened.

    With no database, it scores from the language's lexicon and listed negators. It holds no lock on
    the file, and threads may share it.
    """

    def __init__(
        self, database: str | os.PathLike[str] | None = None, language: str = "en"
    ) -> None:
        self._engine = Engine(Path(database) if database else None, parse_language(language))
        self._lock = threading.Lock()

    @property
    def notes(self) -> list[str]:
        """What to know about these scores, such as that nothing was learned."""
        return self._engine.notes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Free the scorer's memory."""
        self._engine.close()

    @overload
    def score(self, texts: str) -> Score: ...  # type: ignore[overload-overlap]
    @overload
    def score(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def score(self, texts: Iterable[str | None]) -> list[Score]: ...
    def score(self, texts: Any, column: str = "text") -> Any:
        """Score a string, a list of strings, or a column of a DataFrame.

        For a DataFrame, give one with its index and the columns `score`, `label` and `explanation`.
        """
        with self._lock:
            scores = [
                Score(**row)
                for _, table in self._engine.scores(_batches(_strings(texts, column)))
                for row in table.to_pylist()
            ]
        return _shaped_like(texts, scores, Score)

    @overload
    def explain(self, texts: str) -> Explanation: ...  # type: ignore[overload-overlap]
    @overload
    def explain(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def explain(self, texts: Iterable[str | None]) -> list[Explanation]: ...
    def explain(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give every clue with its offsets and the rule that fired."""
        explanations = []
        with self._lock:
            for batch, table in self._engine.clues(_batches(_strings(texts, column))):
                rows: dict[int, list[dict[str, Any]]] = {}
                for row in table.to_pylist():
                    rows.setdefault(row.pop("review_key"), []).append(row)
                for key, text in enumerate(batch["text"].to_pylist()):
                    explanations.append(self._explanation(text, rows[key]))
        return _shaped_like(texts, explanations, Explanation)

    def _explanation(self, text: str, rows: list[dict[str, Any]]) -> Explanation:
        tokens, emoji = scan(text, self._engine.language)
        tokens += emoji
        clues = []
        for row in rows:
            score, label = row.pop("score"), row.pop("label")
            if row["position"]:
                _, start, end, _ = tokens[row["position"] - 1]
                clues.append(Clue(text[start:end], row.pop("word"), start, end, **row))
        return Explanation(text, score, label, sorted(clues, key=lambda clue: clue.start))


def _is_frame(texts: object) -> bool:
    return hasattr(texts, "columns") and hasattr(texts, "iloc")


def _strings(texts: Any, column: str) -> Iterator[str]:
    if _is_frame(texts):
        if column not in texts.columns:
            raise PolarityError(f"The DataFrame has no column {column!r}. Name one with column=.")
        texts = texts[column]
    if hasattr(texts, "isna"):
        texts = texts.astype(object).mask(texts.isna(), None)
    for text in [texts] if isinstance(texts, str) else texts:
        if text is None or text != text:  # NaN is how pandas leaves a cell empty.
            text = ""
        if not isinstance(text, str):
            raise PolarityError(f"Only strings can be scored, not {type(text).__name__}.")
        if len(text) > limits.MAX_REVIEW_CHARACTERS:
            raise PolarityError(f"A text is over {limits.MAX_REVIEW_CHARACTERS:,} characters.")
        yield text.encode(errors="replace").decode()  # Arrow refuses half of a surrogate pair.


def _batches(texts: Iterable[str]) -> Iterator[pa.RecordBatch]:
    for batch in batched(texts, lambda text: len(text) + 100, _BATCH_CHARACTERS):
        yield pa.record_batch({"text": batch})


def _shaped_like(texts: Any, results: list[Any], kind: Any) -> Any:
    if _is_frame(texts):
        import pandas as pd

        columns = list(kind.__dataclass_fields__)
        return pd.DataFrame(map(vars, results), index=texts.index, columns=columns)
    return results[0] if isinstance(texts, str) else results
