"""Take a wrongly loaded file, or single reviews, out of a database."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed
from polarity_rules.errors import PolarityError
from polarity_rules.loading.loader import file_name
from polarity_rules.loading.storing import delete_reviews


class Removal(NamedTuple):
    """What `remove` did."""

    removed: int
    kept: int
    """Reviews of a removed file that stay, because another file holds them too."""
    files_to_reload: list[str]
    """Files whose reviews a removed file had replaced."""


def remove(connection: Connection, paths: Sequence[Path], review_ids: Sequence[str]) -> Removal:
    """Delete the reviews that came only from these files or folders, and those with these ids."""
    files = [name for path in paths for name in _loaded_from(connection, path)]
    for review_id in review_ids:
        if not count(connection, "select count(*) from reviews where review_id = ?", review_id):
            raise PolarityError(f"No stored review has the review_id {review_id!r}.")
    connection.execute(
        """
        create temporary table named as
        select
            review_key,
            bool_or(not is_superseded and not list_contains($files::text[], file)) as is_kept,
            list(file) filter (is_superseded and not list_contains($files::text[], file)) as earlier
        from review_files
        group by all
        having bool_or(list_contains($files::text[], file))
        """,
        {"files": files},
    )
    connection.execute(
        """
        create temporary table doomed as
        select review_key from named where not is_kept
        union
        select review_key from reviews where list_contains(?::text[], review_id)
        """,
        [list(review_ids)],
    )
    delete_reviews(connection, "from doomed")
    connection.execute("delete from review_files where review_key in (from doomed)")
    for table in ("review_files", "load_rejects"):
        connection.execute(f"delete from {table} where list_contains(?::text[], file)", [files])
    mark_changed(connection)
    earlier = connection.execute("select distinct unnest(earlier) from named where not is_kept")
    to_reload = sorted(file for (file,) in earlier.fetchall())
    return Removal(
        removed=count(connection, "select count(*) from doomed"),
        kept=count(connection, "select count(*) from named where review_key not in (from doomed)"),
        files_to_reload=to_reload,
    )


def _loaded_from(connection: Connection, path: Path) -> list[str]:
    """Find a file by its path or its folder's. One that has moved is found by its bare name."""
    query = "select file from review_files union select file from load_rejects order by 1"
    names = [name for (name,) in connection.execute(query).fetchall()]
    wanted = file_name(path)
    found = [
        name for name in names if Path(name).is_relative_to(wanted) or name.startswith(f"{wanted}#")
    ]
    if not found and str(path) == path.name:
        found = [name for name in names if Path(name).name == path.name]
        if len(found) > 1:
            raise PolarityError(f"Several files are named {path}. Give one of: {', '.join(found)}.")
    if not found:
        known = ", ".join(names[:10]) or "none"
        raise PolarityError(f"{path} was not loaded into this database. Loaded files: {known}.")
    return found
