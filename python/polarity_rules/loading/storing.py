"""Store the reviews that `identity` found to be new or edited, and take reviews out again."""

from collections.abc import Iterable, Iterator

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import insert_rows
from polarity_rules.loading.spool import chosen_rows
from polarity_rules.tokenizing.encoder import Encoder

_REVIEW_COLUMNS = (
    *("review_id", "stars", "text", "product", "reviewed_at", "source_id", "extra", "review_key"),
)
_WANTED = """
    select row_index, review_key, review_id from verdicts
    where verdict != 'present' and row_index between ? and ?
"""
_PAGE = """
    select review_key, stars, text from reviews
    where review_key in (select review_key from untokenized where page = ?)
"""
_PAGE_ROWS = 8192


def store_tokens(
    connection: Connection, batches: Iterable[pa.RecordBatch], encoder: Encoder
) -> Iterator[int]:
    """Tokenize reviews and store their tokens, giving each batch's size as it goes."""
    for batch, encoded in encoder.encode_batches(batches):
        keys = {name: batch[name] for name in ("review_key", "stars")}
        insert_rows(connection, "review_tokens", **keys, **encoded._asdict())
        yield len(batch)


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


def rekey_edits(connection: Connection) -> None:
    """Give each edited review its tokens, which were stored as though it were new."""
    connection.execute(
        """
        update review_tokens set review_key = verdicts.review_key from verdicts
        where review_tokens.review_key = verdicts.new_key and verdicts.verdict = 'replaced'
        """
    )


def delete_reviews(connection: Connection, keys_query: str) -> None:
    """Delete the reviews whose keys a query gives."""
    for table in ("reviews", "review_tokens", "review_identities"):
        connection.execute(f"delete from {table} where review_key in ({keys_query})")


def untokenized(connection: Connection) -> Iterator[pa.RecordBatch]:
    """Give the stored reviews that have no tokens: copies of others, or all in a new language."""
    connection.execute(
        """
        create or replace temporary table untokenized as
        select review_key, (row_number() over (order by review_key) - 1) // ? as page
        from reviews anti join review_tokens using (review_key)
        """,
        [_PAGE_ROWS],
    )
    pages = connection.execute("select distinct page from untokenized order by 1").fetchall()
    for (page,) in pages:
        rows = connection.sql(_PAGE, params=[page]).to_arrow_table()
        yield from rows.combine_chunks().to_batches()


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
