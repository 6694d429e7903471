"""Learn which contexts flip a sentiment word, and score text with those rules."""

from typing import TYPE_CHECKING, Any

from polarity_rules.errors import PolarityError

if TYPE_CHECKING:
    from polarity_rules.scoring.scorer import (
        Aspects,
        Clue,
        Explanation,
        Mention,
        Score,
        Scorer,
        Statement,
        Themes,
    )

__all__ = [
    "Aspects",
    "Clue",
    "Explanation",
    "Mention",
    "PolarityError",
    "Score",
    "Scorer",
    "Statement",
    "Themes",
]


def __getattr__(name: str) -> Any:
    # On demand, so that the command and the dbt process do not wait for Arrow and DuckDB.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from polarity_rules.scoring import scorer

    return getattr(scorer, name)
