"""Whether the tables that dbt built are still true of the sources."""

import json
from pathlib import Path
from typing import Any

from polarity_rules.database.catalog import SOURCES, table_names
from polarity_rules.database.connection import Connection, is_package, own_schema, remedy
from polarity_rules.database.settings import read_settings
from polarity_rules.database.stamps import VOID, read_stamps
from polarity_rules.errors import PolarityError
from polarity_rules.project.layout import project_digest, public_models

_FALLBACK = "so scores come from the lexicon and the listed negators"
NO_DATABASE_NOTE = f"Nothing was learned: there is no database, {_FALLBACK}."


def check(connection: Connection, name: Path, *tables: str) -> list[str]:
    """Give what a reader of some tables should be told. Refuse tables that cannot be read."""
    advice, existing = remedy(connection), table_names(connection)
    if missing := [table for table in tables if table not in existing]:
        require_results(connection, name)
        raise PolarityError(f"{name} has no {', '.join(missing)} yet. {advice}")
    settings, stamps = read_settings(connection), read_stamps(connection)
    stale: dict[str, list[str]] = {}
    for table in (table for table in tables if table not in SOURCES):
        stamp = stamps.get(table)
        if stamp and stamp.revision < int(settings.get("retagged_revision", 0)):
            raise PolarityError(
                f"The language, lexicon or pinned model of {name} has changed since {table} was "
                f"built. {advice}"
            )
        if stamp and stamp.revision != int(settings["revision"]):
            cause = f"{name} has changed since it was built"
        elif not (stamp and stamp.project):
            cause = "the last build did not finish it, or all that it is made from"
        elif stamp.project != project_digest():
            cause = "it was built by another release, or by SQL that has been edited"
        else:
            continue
        stale.setdefault(cause, []).append(table)
    notes = [f"Stale: {', '.join(names)}, as {cause}. {advice}" for cause, names in stale.items()]
    if "model_digest" not in settings and any("theme" in table for table in tables):
        notes += settings.get("themes_notes", "").splitlines()
    return notes + (_unlearned(connection) if "learning_summary" in existing else [])


def require_results(connection: Connection, name: Path) -> None:
    """Refuse a database whose model is gone for now, lest it pass for one that never had any."""
    stamp = read_stamps(connection).get("review_scores")
    if stamp and stamp.revision == VOID:
        raise PolarityError(
            f"{name} was upgraded or emptied since it was built. {remedy(connection)}"
        )


def is_by_other_code(connection: Connection) -> bool:
    """Tell whether another release, or SQL that has been edited since, built any table."""
    return any(
        stamp.revision == VOID or stamp.project not in (None, project_digest())
        for stamp in read_stamps(connection).values()
    )


def lacks_only_reviews(connection: Connection) -> bool:
    """Tell whether the project is wholly built, with the default vars, but for later reviews."""
    since = int(read_settings(connection).get("retagged_revision", 0))
    return table_names(connection).issuperset(public_models()) and all(
        stamp.revision >= since and stamp.project == project_digest() and stamp.variables == "{}"
        for stamp in read_stamps(connection).values()
    )


def is_built(connection: Connection, table: str) -> bool:
    """Tell whether dbt has made a table."""
    return table in table_names(connection)


def unbuilt_note(name: Path) -> str:
    """Say that a database's scores are those of its lexicon."""
    return f"Nothing was learned: {name} is not built yet, {_FALLBACK}."


def built_with(connection: Connection, table: str) -> dict[str, Any]:
    """Give the vars with which our own dbt project builds a table as it was last built."""
    stamp = read_stamps(connection).get(table)
    variables: dict[str, Any] = json.loads(stamp.variables) if stamp else {}
    if is_package(connection):
        variables["polarity_schema"] = own_schema(connection)
    return variables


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
