"""Derive `reviews` and `review_history` from the versions that files gave."""

from collections import Counter
from typing import NamedTuple

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, insert_rows
from polarity_rules.database.settings import mark_changed, write_settings
from polarity_rules.loading.scripts import script
from polarity_rules.loading.staging import Stage
from polarity_rules.loading.storing import refresh_attributes

_ENTERING = """
    select version_key, review_id, stars, product, reviewed_at, source_id, extra, review_key
    from named
"""
_DISPLACED = "from spooled_texts anti join named using (version_key)"
_CHANGED = """
    select review_key from named
    union all select old_key from updating
    union all select review_key from leaving
"""
_HISTORY = "select count(*) from review_history"


class Derived(NamedTuple):
    """What became of the reviews that gained or lost versions."""

    changed: int
    """Stored reviews that now read otherwise."""
    gone: int
    displaced: int
    """By how many rows the history grew."""
    renamed: int
    """New reviews whose id another review has."""


def record_versions(connection: Connection) -> Counter[str]:
    """Store the matched `arrivals` as versions, and count them as new, edit or present."""
    connection.execute(script("versions"))
    return Counter(dict(connection.execute(script("verdicts")).fetchall()))


def derive(connection: Connection, stage: Stage) -> Derived:
    """Bring the reviews in the table `touched`, and those just added, up to date."""
    history = count(connection, _HISTORY)
    connection.execute("set variable last_key = ?", [stage.last_key])
    connection.execute(script("outcomes"))
    connection.execute("delete from reviews where review_key in (from leaving)")
    connection.execute(script("naming"))
    for table, query in (("reviews", _ENTERING), ("moved_texts", _DISPLACED)):
        for rows in stage.with_texts(query):
            insert_rows(
                connection, table, **dict(zip(rows.column_names, rows.columns, strict=True))
            )
    connection.execute(script("history"))
    refresh_attributes(connection, _CHANGED)
    if count(connection, f"select count(*) from ({_CHANGED})"):
        mark_changed(connection)
    used = "select max(version_key) from added union all select max(review_key) from named"
    if highest := count(connection, f"select max(key) from ({used}) as used (key)"):
        write_settings(connection, last_key=max(highest, stage.last_key))
    rewritten = count(connection, "select count(*) from named where old_key in (from leaving)")
    return Derived(
        changed=rewritten + count(connection, "select count(*) from updating"),
        gone=count(connection, "select count(*) from leaving") - rewritten,
        displaced=count(connection, _HISTORY) - history,
        renamed=count(
            connection,
            "select count(*) from named anti join known_ids using (old_key) "
            "where review_id != wanted_id",
        ),
    )
