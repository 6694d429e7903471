"""Add and delete whole reviews, on any open connection that finds our tables by their names."""

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.database.settings import read_settings, write_settings
from polarity_rules.languages import get_language
from polarity_rules.loading.scripts import script
from polarity_rules.tokenizing.scanner import scan

OVERSIZE_TEXT = 4096
"""DuckDB compresses no text of a row group in which one has this many bytes. So those go last."""


def last_key(connection: Connection) -> int:
    """Give the greatest key that was ever handed out."""
    return int(read_settings(connection).get("last_key", 0))


def add_reviews(connection: Connection, query: str) -> int:
    """Store reviews that no file gave, under fresh keys, and count them.

    The query gives review_id, text, source and any other columns of `reviews` but its key.
    """
    last = last_key(connection)
    added = 0
    for is_oversize in (False, True):
        added += count(
            connection,
            "insert into reviews by name select *, ? + row_number() over () as review_key "
            f"from ({query}) where (strlen(text) >= {OVERSIZE_TEXT}) = {is_oversize}",
            last + added,
        )
    if added:
        write_settings(connection, last_key=last + added)
        refresh_attributes(connection, f"select review_key from reviews where review_key > {last}")
    return added


def delete_reviews(connection: Connection, keys_query: str) -> int:
    """Delete the reviews whose keys a query gives, with all their versions, and count them."""
    connection.execute(f"create temporary table polarity_doomed as {keys_query}")
    deleted = [
        count(connection, f"delete from {table} where review_key in (from polarity_doomed)")
        for table in ("reviews", "review_attributes", "review_history", "review_versions")
    ]
    connection.execute("drop table polarity_doomed")
    return deleted[0]


def forget_terms(connection: Connection) -> None:
    """Finish `delete_reviews`, once the tokens are up to date: drop what copied their words."""
    language = get_language(read_settings(connection)["language"])
    words = set(connection.sql("select word from vocabulary").to_arrow_table()[0].to_pylist())
    learned = connection.execute(
        "select theme_id, learned_name from known_themes where not is_added"
    )
    for theme_id, name in learned.fetchall():
        if not words.issuperset(token.word for token in scan(name, language)[0]):
            connection.execute("delete from known_themes where theme_id = ?", [theme_id])
    connection.execute(script("forgotten_terms"))


def refresh_attributes(connection: Connection, keys_query: str) -> None:
    """Make `review_attributes` agree with `reviews.extra`, for the keys that a query gives."""
    connection.execute(
        f"""
        delete from review_attributes where review_key in ({keys_query});

        insert into review_attributes by name
        select review_id, review_key, cell.key as name, cell.value as value
        from (
            select review_id, review_key, unnest(map_entries(extra::json::map(text, text))) as cell
            from reviews
            where extra is not null and review_key in ({keys_query})
        )
        where cell.value != ''
        """
    )
