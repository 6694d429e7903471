"""What each table that dbt built was made from. macros/project/build_stamps.sql writes this."""

from collections.abc import Mapping
from typing import NamedTuple

from polarity_rules.database.connection import Connection, own_schema, relations
from polarity_rules.database.rows import insert_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.project.layout import project_digest

VOID = -1
"""The revision of a table that no command may read: an earlier release's, or an emptied one."""


class Stamp(NamedTuple):
    """Where a table is, and the sources, code and vars that it was built from."""

    schema: str
    revision: int
    project: str | None
    """None if a build did not finish it, left it out, or made it from a stale table."""
    variables: str


def read_stamps(connection: Connection) -> dict[str, Stamp]:
    """Give the stamps, by model."""
    if "build_stamps" not in relations(connection, own_schema(connection)):
        return {}
    rows = connection.execute("from build_stamps").fetchall()
    return {model: Stamp(*stamp) for model, *stamp in rows}


def write_stamps(connection: Connection, schemas: Mapping[str, str], *, void: bool = False) -> None:
    """Stamp tables, given with their schemas, as just built with the default vars, or as void."""
    revision = VOID if void else int(read_settings(connection)["revision"])
    connection.execute("delete from build_stamps where model in ?::text[]", [list(schemas)])
    if rows := len(schemas):
        insert_rows(
            connection,
            "build_stamps",
            model=list(schemas),
            schema_name=list(schemas.values()),
            revision=[revision] * rows,
            project=[None if void else project_digest()] * rows,
            variables=["{}"] * rows,
        )


def renew_stamps(connection: Connection) -> None:
    """Count every table as made from the sources as they are, ahead of a build that skips some."""
    revision = int(read_settings(connection)["revision"])
    connection.execute("update build_stamps set revision = ?", [revision])
