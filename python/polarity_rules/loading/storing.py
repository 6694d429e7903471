"""Store the reviews that `identity` found to be new or edited, and take reviews out again."""

from collections.abc import Iterable

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import insert_rows
from polarity_rules.loading.spool import chosen_rows

_REVIEW_COLUMNS = (
    *("review_id", "stars", "text", "product", "reviewed_at", "source_id", "extra", "review_key"),
)
_WANTED = """
    select row_index, review_key, review_id from verdicts
    where verdict != 'present' and row_index between ? and ?
"""


def store_reviews(connection: Connection, file: str, batches: Iterable[pa.RecordBatch]) -> None:
    """Act on the verdicts about one file."""
    replaced = "select review_key from verdicts where verdict = 'replaced'"
    delete_reviews(connection, replaced)
    connection.execute(
        f"update review_files set is_superseded = true where review_key in ({replaced})"
    )
    _record_origins(connection, file)
    for batch in batches:
        for rows in chosen_rows(connection, batch, _WANTED):
            insert_rows(connection, "reviews", **{name: rows[name] for name in _REVIEW_COLUMNS})


def delete_reviews(connection: Connection, keys_query: str) -> None:
    """Delete the reviews whose keys a query gives."""
    for table in ("reviews", "review_tokens", "review_identities"):
        connection.execute(f"delete from {table} where review_key in ({keys_query})")


def _record_origins(connection: Connection, file: str) -> None:
    connection.execute(
        """
        insert into review_identities by name
        select review_key, own_id, fingerprint from verdicts where verdict != 'present';

        -- A later export may bring the id, or the kept columns, that an earlier one lacked.
        update review_identities set own_id = verdicts.own_id from verdicts
        where review_identities.review_key = verdicts.review_key and verdicts.verdict = 'present'
            and review_identities.own_id is null and verdicts.own_id is not null;

        update reviews set extra = verdicts.extra from verdicts
        where reviews.review_key = verdicts.review_key and verdicts.extra is not null;
        """
    )
    for statement in (
        """
        delete from review_files
        where file = ? and review_key in (select review_key from verdicts)
        """,
        "insert into review_files select review_key, ?, false from verdicts",
        "delete from load_rejects where file = ?",
        """
        insert into load_rejects
        select ?, line, reject_reason from arrivals where reject_reason is not null
        """,
    ):
        connection.execute(statement, [file])
