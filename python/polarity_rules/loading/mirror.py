"""Load from inside a dbt run: keep the stored reviews equal to those of the project's models."""

from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa

from polarity_rules.database.catalog import is_package
from polarity_rules.database.connection import OWN_SCHEMA, Connection, relations
from polarity_rules.database.migration import prepare
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed
from polarity_rules.errors import PolarityError
from polarity_rules.loading import pinning, storing, word_files
from polarity_rules.loading.language import settle

# As for files, a half star rounds toward 3.
_INCOMING = """
    create temporary table incoming as
    select
        * exclude (stars),
        stars as typed_stars,
        try_cast(stars as double) as rating,
        try_cast(3 + sign(rating - 3) * ceil(abs(rating - 3) - 0.5) as integer) as stars
    from source_reviews
"""
_FAULTS = {
    "has a row whose review_id is null": "select source, '' from incoming where review_id is null",
    "has more than one row with the review_id": """
        select source, review_id from incoming group by all having count(*) > 1
    """,
    "has stars that are neither null nor from 1 to 5:": """
        select source, typed_stars from incoming
        where typed_stars is not null and not coalesce(rating between 1 and 5, false)
    """,
}
_PAIRED = """
    create temporary table paired as
    select
        reviews.review_key, incoming.source, incoming.review_id,
        incoming.stars, incoming.product, incoming.reviewed_at, incoming.extra,
        (incoming.stars, incoming.product, incoming.reviewed_at, incoming.extra) is distinct from
            (reviews.stars, reviews.product, reviews.reviewed_at, reviews.extra) as is_changed
    from reviews join incoming using (source, review_id)
    where reviews.text = incoming.text
"""
_GONE = (
    "select review_key from reviews anti join paired using (review_key) where source is not null"
)
_UPDATE = """
    update reviews
    set stars = paired.stars, product = paired.product, reviewed_at = paired.reviewed_at,
        extra = paired.extra
    from paired
    where reviews.review_key = paired.review_key and paired.is_changed
"""
_NEW = """
    select source, review_id, review_id as source_id, text, stars, product, reviewed_at, extra
    from incoming anti join paired using (source, review_id)
"""


class Changes(NamedTuple):
    """Counts of reviews. One whose text was edited is both removed and added."""

    added: int
    updated: int
    removed: int


def load_in_dbt(session: Connection, database: str, options: duckdb.DuckDBPyRelation) -> pa.Table:
    """Do all of a load or none of it, and give the row of the model `load_summary`."""
    (given,) = options.to_arrow_table().to_pylist()
    # A cursor has its own transaction, search path and temporary tables, so dbt's are untouched.
    with session.cursor() as connection:
        connection.execute('use "{}"; begin'.format(database.replace('"', '""')))
        try:
            changes, notes = _load(connection, given)
        except (PolarityError, duckdb.ConversionException) as error:
            return pa.table({"error": [str(error)]})
        connection.execute("commit")
    return pa.Table.from_pylist([{**changes._asdict(), "notes": "\n".join(notes), "error": ""}])


def mirror(connection: Connection) -> Changes:
    """Make the reviews that have a source equal to the rows of `source_reviews`."""
    connection.execute(_INCOMING)
    for fault, query in _FAULTS.items():
        for source, value in connection.execute(f"{query} order by all limit 1").fetchall():
            raise PolarityError(f"{source} {fault}{f' {value!r}' if value else ''}.")
    connection.execute(_PAIRED)
    removed = storing.delete_reviews(connection, _GONE)
    if updated := count(connection, _UPDATE):
        storing.refresh_attributes(connection, "select review_key from paired where is_changed")
    changes = Changes(storing.add_reviews(connection, _NEW), updated, removed)
    connection.execute("drop table incoming; drop table paired")
    if any(changes):
        mark_changed(connection)
    return changes


def _load(connection: Connection, given: dict[str, Any]) -> tuple[Changes, list[str]]:
    _enter(connection, Path(given["database_path"]), given["is_package"], given["has_models"])
    changes = mirror(connection)
    if given["model"]:
        pinning.pin(connection, Path(given["model"]), by_var=True)
    else:
        pinning.unpin(connection, by_var=True)
    # A saved model brings its own, and the vars may stay for when it is learned again.
    chosen = {} if given["model"] else given
    settled = settle(connection, language=chosen.get("language"), lexicon=chosen.get("lexicon"))
    word_files.store_files(connection, {})
    word_files.store_seeds(connection, given)
    notes = [settled.summary, *settled.notes, *pinning.notes(connection)]
    if given["has_models"]:
        notes.insert(0, "Reviews: {:,} added, {:,} updated, {:,} removed.".format(*changes))
    return changes, notes


def _enter(connection: Connection, path: Path, as_package: bool, has_models: bool) -> None:
    load = f"polarity load FILE --db {path}{' --as-package' if as_package else ''}"
    if not has_models and "settings" not in relations(connection, OWN_SCHEMA):
        raise PolarityError(
            f"No reviews are loaded. Set the var polarity_reviews, or run `{load}` first."
        )
    prepare(connection, path, as_package=as_package)
    if as_package and not is_package(connection):
        raise PolarityError(
            f"The reviews were not loaded as a package. Run `{load.replace(' FILE', '', 1)}`."
        )
    if is_package(connection) and not as_package:
        raise PolarityError(f"{path} was loaded as a package. Run dbt in the project that owns it.")
