"""Every clue of a text, with where it was typed and the rule that fired."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from polarity_rules.scoring.engine import Answer, Engine, Query
from polarity_rules.scoring.offsets import Offsets
from polarity_rules.scoring.typed_rules import typed_rules
from polarity_rules.scoring.whole_words import by_word, widened

CLUES = Query(
    """
    select
        review_key, score, label, probability, is_mixed, word, coalesce(position, 0) as position,
        phrase is not null as is_phrase, prior_polarity, contextual_polarity, contribution, pattern,
        rule_id
    from review_scores
    left join clue_scores using (review_key)
    """,
    ("review_scores", "clue_scores"),
)
_VERDICT, _CLUE = slice(5), slice(5, None)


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


def explained(engine: Engine, answer: Answer) -> list[Explanation]:
    """Give the explanation of each text of a batch, from the rows of `CLUES`."""
    offsets = Offsets(engine, answer)
    if is_by_word := bool(engine.language.split_letters):
        answer = by_word(answer)
    table = answer.rows.sort_by("review_key")
    places = answer.places(table["review_key"].to_numpy(), table["position"].to_numpy())
    rules = typed_rules(answer, table["pattern"].combine_chunks(), places)
    rows = zip(*table.to_pydict().values(), rules.to_pylist(), strict=True)
    found = []
    for (key, score, label, probability, is_mixed), group in groupby(rows, itemgetter(_VERDICT)):
        text = offsets.texts[key]
        starts, ends = offsets.up_to(key)
        if is_by_word:
            starts, ends = widened(answer.encoded.codes[key].as_py(), starts, ends)
        clues = [_clue(text, starts, ends, row) for row in map(itemgetter(_CLUE), group) if row[0]]
        clues.sort(key=lambda clue: (clue.start, clue.end))
        found.append(Explanation(text, score, label, clues, probability, is_mixed))
    return found


def _clue(text: str, starts: list[int], ends: list[int], row: tuple[Any, ...]) -> Clue:
    term, position, is_phrase, prior, contextual, adds, pattern, rule_id, rule = row
    # Position 0 is the lean of texts in which no word is known, and points at nothing.
    start, end = (starts[position - 1 - is_phrase], ends[position - 1]) if position else (0, 0)
    typed = (text[start:end], term, start, end, position)
    return Clue(*typed, prior, contextual, adds, pattern, rule_id, rule, is_phrase)
