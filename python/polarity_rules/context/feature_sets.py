"""Which features each classifier may use, and how firmly its SVM is held back.

The settings were chosen by cross-validation on training data alone.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class FeatureSet:
    """The recipe of one linear SVM."""

    scales: Mapping[str, float]
    """Each feature's scale. One with a small scale needs more evidence to gain a weight."""
    cost: float = 12
    """The SVM's C times the root of the number of examples, so that a small file still counts."""
    scales_by_log_odds: bool = False
    """Whether a value's scale grows with how unevenly it falls in the two classes."""
    margin_shift: float = 0
    """Added to the margin, to trade the first class's precision for its recall."""


_BOTH_STEPS = (
    *("word", "semantic_id", "prior_polarity", "self_intensifier", "intensifier_before_after"),
    *("connector", "shift_connector"),
)
_STEP_1 = dict.fromkeys(
    (
        *_BOTH_STEPS,
        *("part_of_speech", "previous_part_of_speech", "next_part_of_speech", "named_entity"),
        *("clue_before", "clue_after", "objective_shifter", "self_objective_shifter"),
    ),
    1.0,
)
_STEP_2 = dict.fromkeys(
    (
        *_BOTH_STEPS,
        *("previous_prior_polarity", "next_prior_polarity", "negation", "general_shifter"),
        *("negative_shifter", "positive_shifter"),
    ),
    1.0,
)
_EXTENDED = {
    **_STEP_1,
    **_STEP_2,
    **dict.fromkeys(("listed_polarity", "rule_id", "strength"), 1.0),
    **dict.fromkeys(("prior_and_negation", "prior_and_shifter", "prior_and_part_of_speech"), 1.0),
    "piece": 0.4,
    "near_word": 0.5,
    "placed_word": 0.3,
    "word_pair": 0.7,
    "other_clue": 0.7,
}
_BASELINES = {
    "wt": FeatureSet({"word": 1}),
    "wt_pp": FeatureSet({"word": 1, "prior_polarity": 1}),
}
_COUNTS = (
    *("nouns", "verbs", "adjectives", "adverbs", "pronouns", "determiners", "prepositions"),
    *("conjunctions", "particles", "numbers"),
    *("positive_nouns", "positive_verbs", "negative_nouns", "negative_verbs"),
)

FEATURE_SETS: dict[str, dict[str, FeatureSet]] = {
    "polar": {
        **_BASELINES,
        "paper": FeatureSet(_STEP_1, cost=6),
        "default": FeatureSet(
            {**_EXTENDED, "sentence_word": 0.15}, cost=4, scales_by_log_odds=True
        ),
    },
    "polarity": {
        **_BASELINES,
        "paper": FeatureSet(_STEP_2, cost=6),
        "default": FeatureSet({**_EXTENDED, "sentence_word": 0.5}, cost=4, scales_by_log_odds=True),
    },
    "subjectivity": {
        "paper": FeatureSet(
            {**dict.fromkeys(_COUNTS, 0.2), "average_polarity": 1, "average_tf_isf": 0.5}
        ),
        "default": FeatureSet(
            {
                **dict.fromkeys(_COUNTS, 0.04),
                "average_polarity": 0.5,
                "average_tf_isf": 0.2,
                "clues": 0.15,
                "mark": 0.2,
                "word": 0.8,
                "stem": 0.8,
                "word_pair": 0.8,
                "piece": 1,
            },
            cost=11,
            scales_by_log_odds=True,
            margin_shift=0.15,
        ),
    },
}
"""By step, then by method. The features are those of `clue_vectors` and `sentence_vectors`."""
