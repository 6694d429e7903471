"""Tell the reviews in a file that are new from those that are already stored."""

from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, lent
from polarity_rules.loading.spool import chosen_rows

# Strangers do write the same few words, but not this many bytes.
_DISTINCTIVE_LENGTH = 80
_NOTE_ARRIVALS = """
    insert into arrivals
    select
        row_index, ? + row_index, line, source_id, product, extra, reject_reason,
        md5(concat(stars, '|', reviewed_at, '|', author, '|', md5(product), md5(text))),
        reviewed_at is not null or author is not null or strlen(text) >= ?
    from batch
"""
# The batch is the side that is hashed, however many reviews are stored.
_UNSEEN = """
    with batch as (from arrivals where row_index between ? and ? and reject_reason is null)
    select row_index, new_key as review_key
    from batch anti join (from review_identities semi join batch using (fingerprint))
        using (fingerprint)
"""


def receive(connection: Connection, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """Note every row in the temporary table `arrivals`, and give those unlike any stored review.

    Whatever the rest of the file holds, they will be stored, so they can be tokenized at once.
    """
    connection.execute(
        """
        create or replace temporary table arrivals (
            row_index bigint, new_key bigint, line bigint, source_id text, product text,
            extra text, reject_reason text, fingerprint uuid, is_distinctive boolean
        )
        """
    )
    last_key = count(connection, "select max(review_key) from review_identities")
    for batch in batches:
        with lent(connection, "batch", pa.table(batch)):
            connection.execute(_NOTE_ARRIVALS, [last_key, _DISTINCTIVE_LENGTH])
        yield from chosen_rows(connection, batch, _UNSEEN)


def judge(connection: Connection, named_review_id: bool) -> None:
    """Fill the temporary table `verdicts`, with a row for each arrival that can be loaded."""
    unique, own = _kind_of_ids(connection, named_review_id)
    connection.execute("set variable ids_are_unique = ?", [unique])
    connection.execute("set variable ids_are_own = ?", [own])
    connection.execute(files(__package__).joinpath("identity.sql").read_text("utf-8"))


def verdict_counts(connection: Connection) -> Counter[str]:
    """Count the rows that are new, present and replaced."""
    rows = connection.execute("select verdict, count(*) from verdicts group by all").fetchall()
    return Counter(dict(rows))


def _kind_of_ids(connection: Connection, named_review_id: bool) -> tuple[bool, bool]:
    """Say whether the file's ids are unique, and whether each is clearly its review's own."""
    ((ids, distinct, uuids, numbers, lowest, highest),) = connection.execute(
        r"""
        select
            count(source_id), count(distinct source_id), count(try_cast(source_id as uuid)),
            count(number), min(number), max(number)
        from (
            select
                source_id,
                case when source_id ~ '\d+(\.0)?' then try_cast(source_id as double) end as number
            from arrivals
            where reject_reason is null
        )
        """
    ).fetchall()
    unique = 0 < ids == distinct
    # Row numbers start low, or run on from an earlier page with few gaps.
    row_numbers = 0 < ids == numbers and (
        lowest < 10_000 or (lowest < 1_000_000 and ids > 1 and highest - lowest < 2 * ids)
    )
    return unique, unique and not row_numbers and (named_review_id or uuids == ids)
