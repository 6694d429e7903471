"""Take a loaded file, or single reviews, out of a database's sources."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from polarity_rules.database.catalog import loaded_files
from polarity_rules.database.connection import Connection, is_package
from polarity_rules.database.rows import count
from polarity_rules.database.settings import mark_changed
from polarity_rules.errors import PolarityError
from polarity_rules.loading import erasures, merging
from polarity_rules.loading.language import settle
from polarity_rules.loading.scripts import script
from polarity_rules.loading.staging import Stage, file_name
from polarity_rules.loading.storing import delete_reviews, forget_terms
from polarity_rules.postgres.address import Origin
from polarity_rules.progress import Progress, silent

_LEFT = "select count(*) from review_versions where review_key in (from touched)"


@dataclass
class Removal:
    """What `remove` did."""

    removed: int
    kept: int
    """Reviews of a removed file that stay as they are, because another file holds them too."""
    restored: int
    """Reviews that are again as another file gave them."""
    notes: list[str] = field(default_factory=list)


def remove(
    connection: Connection,
    scratch: Path,
    paths: Sequence[Origin],
    review_ids: Sequence[str],
    progress: Progress = silent,
) -> Removal:
    """Delete all that these files or folders gave, and every version of the reviews named."""
    names = loaded_files(connection)
    files = [name for path in paths for name in _loaded_from(names, path)]
    connection.execute("begin")
    stage = Stage(connection, scratch)
    notes = _choose_reviews(connection, review_ids)
    erasures.record(connection)
    removed = delete_reviews(connection, "select distinct review_key from chosen")
    connection.execute("set variable removed_files = ?::text[]", [files])
    connection.execute(script("arrivals"))
    merging.record_versions(connection)
    connection.execute(script("removal"))
    stage.make_room(count(connection, _LEFT))
    derived = merging.derive(connection, stage)
    left = count(connection, "select count(*) from outcomes")
    stage.close()
    mark_changed(connection)
    notes += settle(connection, progress=progress).notes
    forget_terms(connection)
    connection.execute("commit")
    return Removal(removed + derived.gone, left - derived.changed, derived.changed, notes)


def _choose_reviews(connection: Connection, review_ids: Sequence[str]) -> list[str]:
    """Make the table `chosen`, and give what a user should know of the reviews in it."""
    connection.execute(
        """
        create temporary table chosen as
        select review_id, review_key, source
        from (from reviews union all by name from review_history)
        where review_id in (select unnest(?::text[]))
        """,
        [list(review_ids)],
    )
    stored = {review_id for review_id, *_ in connection.execute("from chosen").fetchall()}
    # What dbt deleted is in no table, but still in the file's free blocks.
    is_mirrored = is_package(connection) or count(connection, "select count(source) from reviews")
    notes = []
    for review_id in sorted(set(review_ids) - stored):
        if erasures.is_erased(connection, review_id):
            notes.append(f"The review {review_id!r} was erased already.")
        elif is_mirrored:
            notes.append(
                f"No stored review has the review_id {review_id!r}. If `dbt build` has dropped it, "
                "what it left in the file's bytes is now wiped."
            )
        else:
            raise PolarityError(f"No stored review has the review_id {review_id!r}.")
    if stored:
        notes.append("Later loads leave an erased review out, until `remove --undo --review ID`.")
    return notes


def _loaded_from(names: Sequence[str], path: Origin) -> list[str]:
    """Find a file by its path or its folder's. One that has moved is found by its bare name."""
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
