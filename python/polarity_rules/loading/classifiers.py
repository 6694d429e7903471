"""The tables of the second paper's classifiers, which a new lexicon or language outdates."""

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count

EXAMPLE_TABLES = ("context_sentences", "context_spans")
FROZEN_MODELS = {
    "classifier_words": "learned_clue_words",
    "classifier_rules": "rule_slots",
    "classifier_influencers": "mined_influencers",
}
"""The sources that keep what a build had learned when the classifiers were fitted."""
FITTED_TABLES = ("context_tokens", "classifier_weights", *FROZEN_MODELS)
REFIT_NOTE = "The lexicon changed, so the classifiers were dropped. `polarity train` refits them."


def forget_classifiers(connection: Connection, *, examples_too: bool) -> list[str]:
    """Drop what was fitted under another lexicon or language. Give what to tell the user."""
    if not count(connection, "select count(*) from context_sentences"):
        return []
    for table in (*FITTED_TABLES, *(EXAMPLE_TABLES if examples_too else ())):
        connection.execute(f"delete from {table}")
    if examples_too:
        return ["The language changed, so the earlier classifiers and their examples were dropped."]
    return [REFIT_NOTE]
