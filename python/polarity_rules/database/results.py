"""Whether the tables that dbt built are still true of the sources.

macros/project/build_records.sql records what each was built from.
"""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from polarity_rules.database.catalog import is_package, table_names
from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import read_settings
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import sql_files

_FALLBACK = "so scores come from the lexicon and the listed negators"
NO_DATABASE_NOTE = f"Nothing was learned: there is no database, {_FALLBACK}."


def check(connection: Connection, name: Path, *tables: str) -> list[str]:
    """Give what a reader of some tables should be told. Refuse tables that cannot be read."""
    remedy = f"Run `{'dbt' if is_package(connection) else 'polarity'} build`."
    existing = table_names(connection)
    if missing := [table for table in tables if table not in existing]:
        raise PolarityError(f"{name} has no {', '.join(missing)} yet. {remedy}")
    settings, inputs = read_settings(connection), _inputs(connection)
    versions = {model: dict(made_of)[model] for model, made_of in inputs.items()}
    stale: dict[str, list[str]] = {}
    for table in tables:
        made_of = inputs.get(table, [(table, "unknown")])
        revisions = {int(old) for part, old in made_of if part == "revision" and old != "live"}
        changed = [part for part, old in made_of if versions.get(part, old) != old]
        if any(old < int(settings.get("retagged_revision", 0)) for old in revisions):
            raise PolarityError(
                f"The language, lexicon or pinned model of {name} has changed since {table} was "
                f"built. {remedy}"
            )
        if revisions - {int(settings["revision"])}:
            cause = f"{name} has changed since it was built"
        elif changed:
            cause = f"{changed[0]} was built again afterwards"
        elif any(part != "revision" and part not in inputs for part, _ in made_of):
            cause = "the last build did not finish, or was an earlier release's"
        elif any(_is_rewritten(part, old) for part, old in made_of):
            cause = "it was built by another release, or by SQL that has been edited"
        else:
            continue
        stale.setdefault(cause, []).append(table)
    notes = [f"Stale: {', '.join(names)}, as {cause}. {remedy}" for cause, names in stale.items()]
    return notes + (_unlearned(connection) if "learning_summary" in existing else [])


def rewritten_models(connection: Connection) -> set[str]:
    """Give the models whose SQL is no longer that which made their tables."""
    made_of = (pair for pairs in _inputs(connection).values() for pair in pairs)
    return {model for model, version in made_of if _is_rewritten(model, version)}


def is_built(connection: Connection, table: str) -> bool:
    """Tell whether dbt has made a table."""
    return table in table_names(connection)


def unbuilt_note(name: Path) -> str:
    """Say that a database's scores are those of its lexicon."""
    return f"Nothing was learned: {name} is not built yet, {_FALLBACK}."


def built_with(connection: Connection, table: str) -> dict[str, Any]:
    """Give the vars that did not have their default values when a table was built."""
    if not is_built(connection, "build_records"):
        return {}
    found = connection.execute("select variables from build_records where model = ?", [table])
    return next((json.loads(variables) for (variables,) in found.fetchall()), {})


def _inputs(connection: Connection) -> dict[str, list[tuple[str, str]]]:
    """Give the names and versions of all that each model was built from."""
    if not is_built(connection, "build_records"):
        return {}
    rows = connection.execute("select model, inputs from build_records where is_finished")
    return {
        model: [word.partition("=")[::2] for word in inputs.split()]
        for model, inputs in rows.fetchall()
    }


def _is_rewritten(model: str, version: str) -> bool:
    return version != "unknown" and not version.startswith(_checksum(model))


@cache
def _checksum(model: str) -> str:
    """Give the start of dbt's checksum of a model's file, or nothing if it is not ours."""
    path = sql_files("models").get(model)
    return sha256(path.read_bytes().strip()).hexdigest()[:6] if path else ""


def _unlearned(connection: Connection) -> list[str]:
    (summary,) = connection.sql("from learning_summary").to_arrow_table().to_pylist()
    positive, negative = summary["positive_reviews"], summary["negative_reviews"]
    if positive and negative:
        lack = f"too few {'positive' if positive < negative else 'negative'} reviews"
    else:
        lack = f"no {'negative' if positive else 'positive' if negative else 'rated'} reviews"
    match summary.get("learned_from"):
        case "guesses":
            return [
                f"There are {lack}, so the model was learned from the "
                f"{summary['guessed_count']:,} texts that the lexicon could rate."
            ]
        case "nothing" if summary["has_lexicon"]:
            return [f"Nothing was learned: there are {lack}, {_FALLBACK}."]
        case "nothing":
            return [
                f"Nothing was learned: there are {lack}, and no lexicon for this language. So no "
                "text has a verdict, and complaints and praise could not be looked for. Load rated "
                "reviews too, or give --lexicon or --model."
            ]
    return []
