"""The model: all that scoring needs, from a database, a saved file or a lexicon alone."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database import results
from polarity_rules.database.catalog import create_in_memory, table_names
from polarity_rules.database.connection import Connection, connect, open_database
from polarity_rules.languages import Language, get_language
from polarity_rules.output import check_output
from polarity_rules.project import compiled

_SCORING_TABLES = ("rule_entries", "weight_entries")
_FINDING_TABLES = ("aspect_entries", "request_entries", "theme_entries")
TABLES = (*_SCORING_TABLES, *_FINDING_TABLES)
_SCORING_KINDS = (
    *("rule", "clue", "lexicon", "setting"),
    *("word", "negated", "phrase", "negated_phrase", "stem"),
)
_LISTS = ("lexicon", "influencers", "stored_overrides", "seed_overrides", "pinned_model")


@dataclass(frozen=True)
class Model:
    """Rows in the form of `model_entries`, and what their user should be told."""

    rows: pa.Table
    notes: list[str] = field(default_factory=list)
    theme_notes: list[str] = field(default_factory=list)
    """What only a user of its themes should be told."""

    def of_kind(self, kind: str) -> pa.Table:
        """Give the rows of one kind."""
        return self.rows.filter(pc.equal(self.rows["kind"], kind))

    def for_scores(self) -> "Model":
        """Give the model without its aspects and themes, whose words would slow scoring."""
        is_needed = pc.is_in(self.rows["kind"], pa.array(_SCORING_KINDS))
        return Model(self.rows.filter(is_needed), self.notes)

    @cached_property
    def settings(self) -> dict[str, str]:
        """The settings that are text, by name."""
        return {row["entry"]: row["note"] for row in self.of_kind("setting").to_pylist()}

    @property
    def language(self) -> Language:
        """The language by whose rules its terms are spelt."""
        return get_language(self.settings["language"])


def open_model(source: Path | None, language: str = "en") -> Model:
    """Read a saved model or a database's. With neither, give that of a language's word lists."""
    if source is None:
        return _unlearned(None, language, results.NO_DATABASE_NOTE)
    if source.suffix.lower() == ".csv":
        from polarity_rules.model_file import read_model  # Which has Arrow import pandas.

        return Model(read_model(source))
    with open_database(source) as connection:
        if not results.is_built(connection, "weight_entries"):
            results.require_results(connection, source)
            return _unlearned(connection, language, results.unbuilt_note(source))
        return stored_model(connection, source)


def stored_model(connection: Connection, name: Path) -> Model:
    """Give the model that dbt built in an open database, with any aspects and themes yet."""
    built = table_names(connection)
    tables = [*_SCORING_TABLES, *(table for table in _FINDING_TABLES if table in built)]
    notes = results.check(connection, name, *(t for t in tables if t != "theme_entries"))
    of_themes = (
        results.check(connection, name, "theme_entries") if "theme_entries" in tables else []
    )
    theme_notes = [note for note in of_themes if note not in notes]
    return Model(_rows(connection, tables), notes, theme_notes)


def save_model(database: Path, out: Path) -> tuple[int, list[str]]:
    """Write a database's model to a file. Give the number of its entries, and notes on it."""
    from polarity_rules.model_file import write_model

    check_output(out, [database], suffixes=(".csv",))
    with open_database(database) as connection:
        results.check(connection, database, *_FINDING_TABLES)
        model = stored_model(connection, database)
    write_model(model.rows, out)
    return len(model.rows), [*model.notes, *model.theme_notes]


def _unlearned(stored: Connection | None, language: str, note: str) -> Model:
    """Give the default model of a database's lexicon and lists, or else of a language's."""
    from polarity_rules.loading.language import settle

    with connect() as connection:
        create_in_memory(connection)
        if stored:
            languages = "settings where name in ('language', 'languages', 'lexicon')"
            for table in (*_LISTS, languages):
                connection.register("copied", stored.sql(f"from {table}").to_arrow_table())
                connection.execute(f"insert into {table.split()[0]} from copied")
        else:
            settle(connection, language=language)
        for name, query in compiled.plan(["default_entries"]).items():
            connection.execute(f"create table {name} as {query}")
        return Model(_rows(connection, ["default_entries"]), [note])


def _rows(connection: Connection, tables: list[str]) -> pa.Table:
    return connection.sql(" union all ".join(f"from {table}" for table in tables)).to_arrow_table()
