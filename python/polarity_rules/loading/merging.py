"""Derive `reviews` and `review_history` from the versions that files gave."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, lent
from polarity_rules.database.settings import mark_changed, write_settings
from polarity_rules.loading.scripts import script
from polarity_rules.loading.staging import Stage
from polarity_rules.loading.storing import OVERSIZE_TEXT, refresh_attributes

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
_RENAMED = """
    select count(distinct named.review_key)
    from named
    anti join known_ids using (old_key)
    inner join reviews on named.wanted_id = reviews.review_id
    where named.review_id != named.wanted_id and not differ(named.product, reviews.product)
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
    """New reviews whose id another review of the same product has."""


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
    oversize = stage.scratch / "oversize.arrow"
    for rows in _oversize_last(stage.with_texts(_ENTERING), oversize):
        _insert(connection, "reviews", rows)
    for rows in stage.with_texts(_DISPLACED):
        _insert(connection, "moved_texts", rows)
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
        renamed=count(connection, _RENAMED),
    )


def _insert(connection: Connection, table: str, rows: pa.Table) -> None:
    with lent(connection, "new_rows", rows):
        connection.execute(f"insert into {table} by name from new_rows")


def _oversize_last(batches: Iterator[pa.Table], waiting_room: Path) -> Iterator[pa.Table]:
    """Hold the rows with an oversize text back in a file, until the others have passed."""
    if (first := next(batches, None)) is None:
        return
    with pa.ipc.new_stream(str(waiting_room), first.schema) as writer:
        for rows in chain([first], batches):
            is_oversize = pc.greater_equal(pc.binary_length(rows["text"]), OVERSIZE_TEXT)
            if not pc.any(is_oversize).as_py():
                yield rows
                continue
            writer.write_table(rows.filter(is_oversize))
            yield rows.filter(pc.invert(is_oversize))
    with pa.OSFile(str(waiting_room)) as file:
        yield from map(pa.table, pa.ipc.open_stream(file))
    waiting_room.unlink()
