"""Bring any open database to this release's format."""

from pathlib import Path

from polarity_rules.database import catalog
from polarity_rules.database.connection import (
    FORMAT_VERSION,
    OWN_SCHEMA,
    Connection,
    enter,
    format_of,
    is_package,
    own_schema,
    public_schema,
    qualified,
    relations,
)
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed, read_settings, write_settings
from polarity_rules.database.stamps import read_stamps, write_stamps
from polarity_rules.languages.korean import WHOLE_WORDS
from polarity_rules.loading.language import settle
from polarity_rules.loading.people import find_people
from polarity_rules.loading.scripts import script
from polarity_rules.loading.staging import LONG_TEXT
from polarity_rules.loading.storing import OVERSIZE_TEXT, refresh_attributes
from polarity_rules.loading.tokens import tokenize_stored
from polarity_rules.project.layout import public_models, seed_names, sql_files

# What release 0.1 made with dbt. Later releases kept a list in build_records.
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
_OLD_SOURCES = frozenset({"review_files", "review_identities"})


def prepare(
    connection: Connection, name: Path, *, as_package: bool = False, schema: str | None = None
) -> None:
    """Make our tables in the current database or upgrade them, and have bare names find them."""
    if not enter(connection, name, schema):
        catalog.create_tables(connection, name, as_package=as_package)
    elif (version := format_of(connection)) < FORMAT_VERSION:
        results = _old_results(connection, name, version)
        if version == 1:
            _from_format_1(connection)
        else:
            _from_format_2_or_3(connection)
        # They stay until the next build, for the sake of users' views, but no command reads them.
        write_stamps(connection, results, void=True)


def adopt(connection: Connection, name: Path, schema: str) -> bool:
    """Copy the stored tables of polarity_rules to a dbt target's new schema, if it had none.

    Up to release 0.4 all targets shared them, and a load that names no schema still puts them
    there. They are left in place, since they may be another target's too.
    """
    if enter(connection, name, schema) or not enter(connection, name, OWN_SCHEMA):
        return False
    if not is_package(connection) or read_stamps(connection):
        return False
    new = qualified(connection, schema)
    catalog.refuse_clash(name, relations(connection, schema).keys() & catalog.SOURCES)
    connection.execute(f"create schema if not exists {new}")
    for table in relations(connection, OWN_SCHEMA).keys() & (catalog.SOURCES | _OLD_SOURCES):
        connection.execute(f"create table {new}.{table} as from {table}")
    return True


def _old_results(connection: Connection, name: Path, version: int) -> dict[str, str]:
    """Give the schema of each relation that an earlier release built. Refuse a user's namesake."""
    own, public = own_schema(connection), public_schema(connection)
    working, described = relations(connection, own), relations(connection, public)
    if version == 1:
        names = {*_OLD_PUBLIC, *_OLD_WORKING}
    elif "build_records" in working:
        names = set(connection.sql("from build_records").to_arrow_table()["model"].to_pylist())
    else:
        names = set()
    names -= seed_names()
    results = {table: public for table in names if described.get(table)}
    results |= dict.fromkeys(working.keys() & (names | sql_files("models").keys()), own)
    new = {*public_models(), *(("review_attributes", "review_history") if version == 1 else ())}
    catalog.refuse_clash(name, described.keys() & new - results.keys() - _OLD_PUBLIC)
    catalog.drop_relations(connection, own, {"build_records"})
    return {table: schema for table, schema in results.items() if table not in catalog.SOURCES}


def _from_format_2_or_3(connection: Connection) -> None:
    """Tokenize again, for the statements."""
    settings = read_settings(connection)
    catalog.drop_relations(connection, own_schema(connection), {"review_tokens"})
    catalog.add_missing_tables(connection, public_schema(connection))
    if settings.get("language") == "ko":
        # It was read in whole words, as a pinned model, overrides and examples still spell it.
        write_settings(connection, language=WHOLE_WORDS)
        pinned = "update pinned_model set note = ? where kind = 'setting' and entry = 'language'"
        connection.execute(pinned, [WHOLE_WORDS])
    if "language" in settings:
        tokenize_stored(connection)
        find_people(connection)
    write_settings(connection, format_version=FORMAT_VERSION)


def _from_format_1(connection: Connection) -> None:
    own = own_schema(connection)
    connection.execute("alter table reviews add column source text")
    for column in ("neutral_or_unknown", "calibration_error"):
        connection.execute(f"alter table held_out_accuracy add column {column} double")
    catalog.drop_relations(connection, own, {"review_tokens", "vocabulary"})
    catalog.add_missing_tables(connection, public_schema(connection))
    connection.execute("set variable long_text = ?", [LONG_TEXT])
    connection.execute("set variable oversize_text = ?", [OVERSIZE_TEXT])
    connection.execute(script("format_1"))
    catalog.drop_relations(connection, own, _OLD_SOURCES)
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
