"""The Python API: the first paper's "real time detector"."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, overload

import pyarrow as pa

from polarity_rules.scoring.columns import batches, shaped_like
from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.explanations import CLUES, explained
from polarity_rules.scoring.explanations import Clue as Clue
from polarity_rules.scoring.explanations import Explanation as Explanation
from polarity_rules.scoring.files import language_notes
from polarity_rules.scoring.mentions import MENTIONS, in_texts, require_aspects
from polarity_rules.scoring.mentions import Aspects as Aspects
from polarity_rules.scoring.mentions import Mention as Mention
from polarity_rules.scoring.model import Model, open_model
from polarity_rules.scoring.statements import STATEMENTS, require_themes, themes_in_texts
from polarity_rules.scoring.statements import Statement as Statement
from polarity_rules.scoring.statements import Themes as Themes
from polarity_rules.scoring.verdicts import explaining, verdicts

if TYPE_CHECKING:
    import pandas as pd

_SAMPLE_TEXTS = 200


@dataclass(frozen=True)
class Score:
    """A verdict on a text, as a row of `polarity score`."""

    score: float
    label: str
    explanation: str
    probability: float
    is_mixed: bool


class Scorer:
    """Scores text with a saved model, or with what a database had learned when this was opened.

    With neither, it scores from the language's lexicon and word lists. It holds no lock on the
    file, threads may share it, it survives a fork, and it can be pickled.
    """

    def __init__(
        self, database: str | os.PathLike[str] | None = None, language: str = "en"
    ) -> None:
        self.__setstate__(open_model(Path(database) if database else None, language))

    def __getstate__(self) -> Model:
        return self._engine.model

    def __setstate__(self, model: Model) -> None:
        self._engine = Engine(model)
        self._last_texts = pa.array([], pa.string())
        self._theme_notes: list[str] = []

    @property
    def notes(self) -> list[str]:
        """What to know about these scores: a stale build, or the last texts' unknown language."""
        model, texts = self._engine.model, self._last_texts
        sample = texts[:: len(texts) // _SAMPLE_TEXTS + 1].to_pylist()
        return [
            *model.notes,
            *self._theme_notes,
            *(language_notes(model, sample) if sample else []),
        ]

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
        return self._found(texts, column, explaining(self._engine.language), _scores, Score)

    @overload
    def explain(self, texts: str | None) -> Explanation: ...  # type: ignore[overload-overlap]
    @overload
    def explain(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def explain(self, texts: Iterable[str | None]) -> list[Explanation]: ...
    def explain(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give every clue with its offsets and the rule that fired."""
        return self._found(texts, column, CLUES, explained, Explanation)

    @overload
    def aspects(self, texts: str | None) -> Aspects: ...  # type: ignore[overload-overlap]
    @overload
    def aspects(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def aspects(self, texts: Iterable[str | None]) -> list[Aspects]: ...
    def aspects(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give each mention of an aspect, with its offsets and polarity."""
        require_aspects(self._engine.model)
        return self._found(texts, column, MENTIONS, in_texts, Aspects)

    @overload
    def themes(self, texts: str | None) -> Themes: ...  # type: ignore[overload-overlap]
    @overload
    def themes(self, texts: "pd.DataFrame", column: str = "text") -> "pd.DataFrame": ...
    @overload
    def themes(self, texts: Iterable[str | None]) -> list[Themes]: ...
    def themes(self, texts: Any, column: str = "text") -> Any:
        """Like `score`, but give each statement that has a kind, with its offsets and theme."""
        require_themes(self._engine.model)
        self._theme_notes = self._engine.model.theme_notes
        return self._found(texts, column, STATEMENTS, themes_in_texts, Themes)

    def _found(
        self,
        texts: Any,
        column: str,
        query: Query,
        read: Callable[[Engine, Answer], Iterable[object]],
        kind: type,
    ) -> Any:
        """Run a query, and give what `read` makes of its rows: one of a kind for each text."""
        found: list[object] = []
        for batch in query.sliced(batches(texts, column)):
            self._last_texts = batch["text"]
            found += read(self._engine, self._engine.run_one(query, batch))
        return shaped_like(texts, found, kind)


def _scores(engine: Engine, answer: Answer) -> Iterable[Score]:
    return map(Score, *verdicts(answer, engine.language).to_pydict().values())
