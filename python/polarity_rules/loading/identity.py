"""Decide which review each staged row is a version of. docs/database.md states the rules.

Each rule points `arrivals.review_key` of the rows that are still unmatched at an earlier row's.
All files of a load are compared at once, so that many small ones cost no more than one large.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, lent
from polarity_rules.loading.copies import Loads, Pairing, Row
from polarity_rules.loading.scripts import script
from polarity_rules.loading.staging import Stage

_POSSIBLE_MATCHES = """
    select (select count(*) from stored) + (select count(*) from repeated_ids) + count(*) - 1
    from staged_loads
"""
_FOLLOW = """
    update arrivals set review_key = earlier.review_key
    from arrivals as earlier
    where arrivals.review_key = earlier.version_key and earlier.review_key != earlier.version_key
"""
_NUMBER_RANGES = """
    select load_key, min(try_cast(source_id as double)), max(try_cast(source_id as double))
    from (
        select load_key, source_id, id_kind from review_versions
        union all
        select load_key, source_id, id_kind from arrivals
    )
    where id_kind = 'number'
    group by all
"""
_BATCH_ROWS = 32_768


def match(connection: Connection, stage: Stage) -> int:
    """Make the table `arrivals`. Count the rows that were kept apart for want of evidence."""
    connection.execute(script("arrivals"))
    if count(connection, _POSSIBLE_MATCHES) <= 0:
        return 0
    stage.make_room(stage.rows + count(connection, "select count(*) from stored"))
    for rule in ("same_row", "same_id", "lone_edits", "overlaps"):
        connection.execute(script(rule))
        _follow(connection)
        if not count(connection, "select count(*) from unmatched"):
            return 0
    pairing = Pairing(_loads(connection))
    for _, rows in groupby(_contested(connection), attrgetter("text")):
        pairing.add(list(rows))
    found = {"later": list(pairing.matches), "earlier": list(pairing.matches.values())}
    with lent(connection, "found", pa.table(found, pa.schema(dict.fromkeys(found, pa.int64())))):
        connection.execute(
            "update arrivals set review_key = earlier from found where version_key = later"
        )
    _follow(connection)
    connection.execute(script("same_place"))
    _follow(connection)
    with lent(connection, "unsure", pa.table({"key": pa.array(pairing.unsure, pa.int64())})):
        return count(
            connection, "select count(*) from unmatched where version_key in (from unsure)"
        )


def _follow(connection: Connection) -> None:
    """Point each row at the first of its chain of matches. Each pass halves the chains."""
    while count(connection, _FOLLOW):
        pass


def _loads(connection: Connection) -> Loads:
    overlaps = defaultdict(set)
    pairs = connection.execute("select load_key, earlier_load from overlapping")
    for load, earlier in pairs.fetchall():
        overlaps[load].add(earlier)
    ranges = connection.execute(_NUMBER_RANGES).fetchall()
    return Loads(
        overlaps,
        {load: (low, high) for load, low, high in ranges},
        set(connection.execute("from dropped_rows").fetchall()),
    )


def _contested(connection: Connection) -> Iterator[Row]:
    for batch in connection.sql(script("same_text")).to_arrow_reader(_BATCH_ROWS):
        columns = [column.to_pylist() for column in batch.columns]
        yield from map(Row, *columns[:7], zip(*columns[7:], strict=True))
