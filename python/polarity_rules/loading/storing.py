"""Store the reviews that `identity` found to be new or edited, and take reviews out again."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import insert_rows
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.parallel import encode_batches

_REVIEW_COLUMNS = (
    *("review_id", "stars", "text", "product", "reviewed_at", "source_id", "extra", "review_key"),
)
_RETOKENIZE_ROWS = 8192


def store_reviews(
    connection: Connection, file: str, batches: Iterable[pa.RecordBatch], encoder: Encoder
) -> Iterator[int]:
    """Act on the verdicts about one file, giving the number of each batch's last row as it goes."""
    replaced = "select review_key from verdicts where verdict = 'replaced'"
    connection.execute("begin")
    delete_reviews(connection, replaced)
    connection.execute(
        f"update review_files set is_superseded = true where review_key in ({replaced})"
    )
    _record_origins(connection, file)
    for batch, encoded in encode_batches(encoder, _wanted(connection, batches)):
        insert_rows(connection, "reviews", **{name: batch[name] for name in _REVIEW_COLUMNS})
        _insert_tokens(connection, batch, encoded._asdict())
        yield batch["row_index"][-1].as_py()
    connection.execute("commit")


def delete_reviews(connection: Connection, keys_query: str) -> None:
    """Delete the reviews whose keys a query gives."""
    for table in ("reviews", "review_tokens", "review_identities"):
        connection.execute(f"delete from {table} where review_key in ({keys_query})")


def retokenize(connection: Connection, encoder: Encoder) -> None:
    """Tokenize every stored review again."""
    connection.execute("delete from review_tokens")
    for batch, encoded in encode_batches(encoder, _stored(connection)):
        _insert_tokens(connection, batch, encoded._asdict())


def _insert_tokens(
    connection: Connection, batch: pa.RecordBatch, lists: dict[str, pa.Array]
) -> None:
    insert_rows(
        connection, "review_tokens", review_key=batch["review_key"], stars=batch["stars"], **lists
    )


def _stored(connection: Connection) -> Iterator[pa.RecordBatch]:
    last = 0
    while rows := connection.sql(
        "select review_key, stars, text from reviews where review_key > ? order by 1 limit ?",
        params=[last, _RETOKENIZE_ROWS],
    ).to_arrow_table():
        last = rows["review_key"][-1].as_py()
        yield from rows.to_batches()


def _wanted(connection: Connection, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        first = batch["row_index"][0].as_py()
        names = connection.sql(
            """
            select row_index, review_key, review_id from verdicts
            where verdict != 'present' and row_index between ? and ?
            order by row_index
            """,
            params=[first, first + len(batch) - 1],
        ).to_arrow_table()
        if len(names):
            places = pc.subtract(names["row_index"].combine_chunks(), first)
            rows = batch if len(names) == len(batch) else batch.take(places)
            for column in ("review_key", "review_id"):
                rows = rows.append_column(column, names[column].combine_chunks())
            yield rows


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
