"""Keep erased reviews out of later loads, by hashes alone."""

from collections.abc import Sequence

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.errors import PolarityError
from polarity_rules.loading.scripts import script

_OF_MODEL_ROW = "md5(to_json(['model', source, review_id]))::uuid"
_RECORD = f"""
    insert into erased_reviews
    select distinct md5(review_id)::uuid, fingerprint
    from (
        select
            review_id,
            unnest([
                by_id(version), by_id_and_text(version), by_content(version, has_id(version))
            ]) as fingerprint
        from chosen join review_versions as version using (review_key)
        union all
        select review_id, {_OF_MODEL_ROW} from chosen where source is not null
    )
    where fingerprint is not null
"""
_WITH_ID = "erased_reviews where erasure_key = md5(?)::uuid"


def record(connection: Connection) -> None:
    """Remember the reviews in the table `chosen`, before they are deleted."""
    connection.execute(script("fingerprints"))
    connection.execute(_RECORD)


def is_erased(connection: Connection, review_id: str) -> bool:
    """Tell whether a review is being kept out."""
    return count(connection, f"select count(*) from {_WITH_ID}", review_id) > 0


def undo(connection: Connection, review_ids: Sequence[str]) -> None:
    """Let later loads bring these reviews back."""
    for review_id in dict.fromkeys(review_ids):
        if not count(connection, f"delete from {_WITH_ID}", review_id):
            raise PolarityError(f"No erased review had the review_id {review_id!r}.")


def drop_arrivals(connection: Connection) -> int:
    """Delete the matched `arrivals` that are erased reviews, and count them."""
    if not count(connection, "select count(*) from erased_reviews"):
        return 0
    connection.execute(script("fingerprints"))
    connection.execute(script("erased_arrivals"))
    return count(connection, "delete from arrivals where review_key in (from erased_arrivals)")


def drop_model_rows(connection: Connection, table: str) -> int:
    """Delete the erased reviews among the rows that dbt models gave, and count them."""
    if not count(connection, "select count(*) from erased_reviews"):
        return 0
    erased = "select fingerprint from erased_reviews"
    return count(connection, f"delete from {table} where {_OF_MODEL_ROW} in ({erased})")
