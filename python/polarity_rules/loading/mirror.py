"""Load from inside a dbt run: keep the stored reviews equal to those of the project's models."""

from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa

from polarity_rules.database.catalog import SOURCES
from polarity_rules.database.connection import (
    OWN_SCHEMA,
    Connection,
    enter,
    is_package,
    qualified,
)
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed
from polarity_rules.errors import PolarityError
from polarity_rules.identifiers import identifier
from polarity_rules.loading import erasures, pinning, storing, word_files
from polarity_rules.loading.encoder_choice import choose_encoder
from polarity_rules.loading.in_dbt import transaction
from polarity_rules.loading.language import settle
from polarity_rules.loading.migration import adopt, prepare

# As for files, a half star rounds toward 3.
_INCOMING = """
    create temporary table incoming as
    select
        * exclude (stars),
        stars as typed_stars,
        try_cast(stars as double) as rating,
        try_cast(3 + sign(rating - 3) * ceil(abs(rating - 3) - 0.5) as integer) as stars
    from ({source_reviews})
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
    erased: int
    """Rows that stay out, because `polarity remove` erased them."""


def load_in_dbt(
    dbt: Any,
    session: Connection,
    reviews: duckdb.DuckDBPyRelation,
    options: duckdb.DuckDBPyRelation,
) -> pa.Table:
    """Do all of a load or none of it, and give the row of the model `load_summary`."""
    # dbt.ref gives no row under --empty.
    whole = f"from {identifier(dbt.this.database, dbt.this.schema)}.load_options"
    (given,) = (
        options.to_arrow_table().to_pylist() or session.sql(whole).to_arrow_table().to_pylist()
    )
    try:
        with transaction(session) as connection:
            # The user's SQL may name a table by its schema alone, so it runs before `use`.
            gather(connection, reviews.sql_query())
            connection.execute(f"use {identifier(dbt.this.database)}")
            notes = _enter(connection, dbt.this.database, dbt.this.schema, given)
            changes = Changes(0, 0, 0, 0)
            if not given["is_trial"]:
                changes = mirror(connection)
                notes += _settle(connection, changes, given)
            stored_in = qualified(connection, dbt.this.schema)
    except (PolarityError, duckdb.ConversionException) as error:
        return pa.table({"error": [str(error)]})
    summary = {"notes": "\n".join(notes), "error": ""}
    stored = {"stored_in": stored_in, "stored_tables": " ".join(sorted(SOURCES))}
    return pa.Table.from_pylist([changes._asdict() | summary | stored])


def gather(connection: Connection, source_reviews: str) -> None:
    """Make the table `incoming` from a query on `source_reviews`."""
    connection.execute(_INCOMING.format(source_reviews=source_reviews))


def mirror(connection: Connection) -> Changes:
    """Make the reviews that have a source equal to the rows of `incoming`."""
    for fault, query in _FAULTS.items():
        for source, value in connection.execute(f"{query} order by all limit 1").fetchall():
            raise PolarityError(f"{source} {fault}{f' {value!r}' if value else ''}.")
    erased = erasures.drop_model_rows(connection, "incoming")
    connection.execute(_PAIRED)
    removed = storing.delete_reviews(connection, _GONE)
    if updated := count(connection, _UPDATE):
        storing.refresh_attributes(connection, "select review_key from paired where is_changed")
    changes = Changes(storing.add_reviews(connection, _NEW), updated, removed, erased)
    connection.execute("drop table incoming; drop table paired")
    if changes.added or updated or removed:
        mark_changed(connection)
    return changes


def _settle(connection: Connection, changes: Changes, given: dict[str, Any]) -> list[str]:
    if given["model"]:
        pinning.pin(connection, Path(given["model"]), by_var=True)
    else:
        pinning.unpin(connection, by_var=True)
    # A saved model brings its own, and the vars may stay for when it is learned again.
    chosen = {} if given["model"] else given
    settled = settle(connection, language=chosen.get("language"), lexicon=chosen.get("lexicon"))
    if changes.removed:
        storing.forget_terms(connection)
    choose_encoder(connection, given["encoder"])
    word_files.store_files(connection, {})
    word_files.store_seeds(connection, given)
    notes = [settled.summary, *settled.notes, *pinning.notes(connection)]
    if given["has_models"]:
        counts = "Reviews: {:,} added, {:,} updated, {:,} removed".format(*changes)
        erased = f", {changes.erased:,} left out as erased" if changes.erased else ""
        notes.insert(0, f"{counts}{erased}.")
    return notes


def _enter(connection: Connection, database: str, schema: str, given: dict[str, Any]) -> list[str]:
    """Make or upgrade the stored tables. No message has the path, which may hold a token."""
    name = Path(f"The database {database}")
    is_adopted = adopt(connection, name, schema)
    as_package = given["is_package"]
    options = "--db DATABASE" + (f" --as-package --db-schema {schema}" if as_package else "")
    if not (given["has_models"] or given["is_trial"] or enter(connection, name, schema)):
        raise PolarityError(
            "No reviews are loaded. Set the var polarity_reviews, or run "
            f"`polarity load FILE {options}` first."
        )
    prepare(connection, name, as_package=as_package, schema=schema)
    if as_package and not is_package(connection):
        raise PolarityError(
            f"The reviews were not loaded as a package. Run `polarity load {options}`."
        )
    if is_package(connection) and not as_package:
        raise PolarityError(f"{name} was loaded as a package. Run dbt in the project that owns it.")
    if not is_adopted:
        return []
    return [
        f"This target now has the schema {schema}, with a copy of what {OWN_SCHEMA} had stored. "
        f"Unless another target uses {OWN_SCHEMA}, drop it."
    ]
