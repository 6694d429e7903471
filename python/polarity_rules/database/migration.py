"""Bring any open database to this release's format."""

from pathlib import Path

from polarity_rules.database import catalog
from polarity_rules.database.connection import (
    FORMAT_VERSION,
    OWN_SCHEMA,
    Connection,
    enter,
    format_of,
    relations,
)
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.loading.language import settle
from polarity_rules.loading.people import find_people
from polarity_rules.loading.staging import LONG_TEXT
from polarity_rules.loading.storing import OVERSIZE_TEXT, refresh_attributes
from polarity_rules.loading.tokens import tokenize_stored
from polarity_rules.project.layout import public_models, seed_names, sql_files

# What release 0.1 made with dbt.
_OLD_PUBLIC = frozenset(
    """
    clue_scores contextual_lexicon contradicting_reviews daily_sentiment domain_words
    learning_summary product_sentiment review_scores rule_examples shifter_rules star_sentiment
    variation_rules word_polarities
    """.split()  # noqa: SIM905
)
_OLD_WORKING = frozenset(
    """
    build_settings candidate_counts candidate_matches candidates class_scales classified_contexts
    clue_features clue_labels clue_predictions clue_vectors clue_words clues confirmed_patterns
    counted_uses counted_words discordant_windows distinct_patterns fired_rules learned_clue_words
    masks mined_contexts mined_patterns overrides pattern_contexts pattern_counts placement_pulls
    rated_clues repeated_patterns review_misses review_uses rule_placements rule_slots
    screened_candidates sentence_features sentence_predictions sentence_vectors sentence_words
    stg_overrides stg_reviews term_counts term_rarities term_weights terms use_counts use_weights
    window_masks word_pieces word_priors
    """.split()  # noqa: SIM905
)
_NOW_EPHEMERAL = frozenset({"clue_words", "mined_contexts"})
_OLD_LOADER_TABLES = frozenset({"reviews", "load_rejects", "held_out_accuracy"})


def prepare(connection: Connection, name: Path, *, as_package: bool = False) -> None:
    """Make our tables in the current database or upgrade them, and have bare names find them."""
    if not enter(connection, name):
        catalog.create_tables(connection, name, as_package=as_package)
    elif format_of(connection) == 1:
        _from_format_1(connection, name)
    elif format_of(connection) < FORMAT_VERSION:
        _from_format_2_or_3(connection)


def _from_format_2_or_3(connection: Connection) -> None:
    """Tokenize again, for the statements. The codes stay, so the tables that were built hold."""
    settings = read_settings(connection)
    catalog.drop_relations(connection, OWN_SCHEMA, {"review_tokens"})
    catalog.add_missing_tables(connection, settings["public_schema"])
    if "language" in settings:
        tokenize_stored(connection)
        find_people(connection)
    write_settings(connection, format_version=FORMAT_VERSION)


def _from_format_1(connection: Connection, name: Path) -> None:
    public_schema = read_settings(connection)["public_schema"]
    new_names = {*catalog.LOADER_TABLES, *public_models()} - _OLD_PUBLIC - _OLD_LOADER_TABLES
    catalog.refuse_clash(name, relations(connection, public_schema).keys() & new_names)
    _retire_results(connection, public_schema)
    connection.execute("alter table reviews add column source text")
    for column in ("neutral_or_unknown", "calibration_error"):
        connection.execute(f"alter table held_out_accuracy add column {column} double")
    catalog.drop_relations(connection, OWN_SCHEMA, {"review_tokens", "vocabulary"})
    catalog.add_missing_tables(connection, public_schema)
    connection.execute("set variable long_text = ?", [LONG_TEXT])
    connection.execute("set variable oversize_text = ?", [OVERSIZE_TEXT])
    connection.execute(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    catalog.drop_relations(connection, OWN_SCHEMA, {"review_files", "review_identities"})
    refresh_attributes(connection, "select review_key from reviews")
    last_key = max(
        count(connection, "select max(review_key) from reviews"),
        count(connection, "select max(version_key) from review_versions"),
    )
    write_settings(connection, format_version=FORMAT_VERSION, last_key=last_key)
    # Format 1 did not say whether its language was chosen or detected, and never changed it.
    write_settings(connection, language_was_chosen=True)
    mark_changed(connection, retagged=True)
    settle(connection)


def _retire_results(connection: Connection, public_schema: str) -> None:
    """Drop the tables that no build would replace, and mark the others as awaiting one.

    Those stay for the sake of users' views, and of a dbt that has already listed them.
    """
    old = catalog.table_names(connection) & (_OLD_PUBLIC | _OLD_WORKING)
    obsolete = old - (sql_files("models").keys() - _NOW_EPHEMERAL) - seed_names()
    interrupted = {
        table + suffix for table in _OLD_PUBLIC | _OLD_WORKING for suffix in catalog.DBT_SUFFIXES
    }
    catalog.drop_relations(connection, OWN_SCHEMA, obsolete | interrupted)
    catalog.drop_relations(connection, public_schema, (obsolete & _OLD_PUBLIC) | interrupted)
    # The classifiers, which fill the first, carry over. The second reads only a seed.
    still_true = {"contextual_lexicon", "window_masks", *seed_names()}
    catalog.mark_unbuilt(connection, old - obsolete - still_true)
