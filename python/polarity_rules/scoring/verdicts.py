"""Each text's verdict, explained in one line: `great -0.41 [used to be *]; slow -0.20`."""

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages import Language
from polarity_rules.scoring.engine import Answer, Query, query_file
from polarity_rules.scoring.typed_rules import typed_rules
from polarity_rules.scoring.whole_words import by_word, ranks

_COLUMNS = ("score", "label", "probability", "is_mixed")
_CLUE_COLUMNS = ("review_key", "position", "is_phrase", "contribution", "pattern")
_STRONGEST = query_file("strongest_clues.sql", "contributions", "review_scores")
# Syllables are summed into words before the strongest can be chosen.
_ALL = Query(
    f"""
    select review_key, {", ".join(_COLUMNS)} from review_scores
    union all by name
    select review_key, position, is_phrase, points / 1e4 as contribution, pattern
    from contributions
    left join (select rule_key, pattern from coded_rules) using (rule_key)
    """,
    _STRONGEST.models,
)
_SHOWN_WORDS = 6
BARE = Query(
    f"select {', '.join(_COLUMNS)} from review_scores order by review_key", ("review_scores",)
)


def explaining(language: Language) -> Query:
    """Give the query whose rows `verdicts` needs."""
    return _ALL if language.split_letters else _STRONGEST


def verdicts(answer: Answer, language: Language) -> pa.Table:
    """Give one row for each text, in order."""
    if language.split_letters:
        answer = _strongest_words(by_word(answer))
    rows = answer.rows
    is_clue = rows["position"].is_valid()
    texts = rows.select(["review_key", "clue_count", *_COLUMNS]).filter(pc.invert(is_clue))
    texts = texts.take(texts["review_key"].to_numpy().argsort()).combine_chunks()
    lines = _lines(answer, texts, rows.select(_CLUE_COLUMNS).filter(is_clue))
    return texts.select(_COLUMNS).add_column(2, "explanation", lines)


def _strongest_words(answer: Answer) -> Answer:
    """Keep of each text's words what strongest_clues.sql keeps of its clues."""
    keys = answer.rows["review_key"].to_numpy()
    # A text's verdict has a row too, which ranks first.
    sizes = np.abs(answer.rows["contribution"].fill_null(np.inf).to_numpy())
    rows = answer.rows.append_column("clue_count", pa.array(np.bincount(keys)[keys] - 1))
    return answer._replace(rows=rows.filter(ranks(keys, sizes) <= _SHOWN_WORDS))


def _lines(answer: Answer, texts: pa.Table, clues: pa.Table) -> pa.Array:
    keys, positions, is_phrase, added = (column.to_numpy() for column in clues.columns[:-1])
    places = answer.places(keys, positions)
    rules = typed_rules(answer, clues["pattern"].combine_chunks(), places)
    pieces = pc.binary_join_element_wise(
        answer.typed(places - 1, where=is_phrase),
        answer.typed(places),
        _signed(added),
        pc.binary_join_element_wise("[", rules, "]", ""),
        " ",
        null_handling="skip",
    )
    shown = np.bincount(keys, minlength=len(texts))
    starts = np.append(0, shown.cumsum()).astype(np.int32)
    # A word comes before the phrase that it ends.
    order = (2 * places + is_phrase).argsort(kind="stable")
    lines = pc.binary_join(pa.ListArray.from_arrays(starts, pieces.take(order)), "; ")

    # The clues that are not shown are summed, so that the line adds up.
    hidden = texts["clue_count"].to_numpy() - shown
    rest = texts["score"].to_numpy() - np.bincount(keys[order], added[order], len(texts))
    others = pa.array(hidden, mask=hidden == 0).cast(pa.string())
    rests = _signed(rest)
    more = pc.binary_join_element_wise("; ", others, " more ", rests, "").fill_null("")
    none = pc.binary_join_element_wise(
        "no sentiment word", pc.if_else(rest != 0, rests, None), " ", null_handling="skip"
    )
    return pc.binary_join_element_wise(lines, pc.if_else(shown == 0, none, more), "")


def _signed(numbers: npt.NDArray[np.float64]) -> pa.Array:
    cents = pa.array(np.rint(numbers * 100).astype(np.int64)).dictionary_encode()
    texts = [f"{each / 100:+.2f}" for each in cents.dictionary.to_pylist()]
    return pa.array(texts, pa.string()).take(cents.indices)
