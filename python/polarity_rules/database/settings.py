"""What a database remembers: its format, language, lexicon and thresholds."""

import duckdb


def read_settings(connection: duckdb.DuckDBPyConnection) -> dict[str, str]:
    """Give every stored setting."""
    return dict(connection.execute("select name, value from settings").fetchall())


def write_settings(connection: duckdb.DuckDBPyConnection, **values: object) -> None:
    """Store settings, in place of those with the same names."""
    for name, value in values.items():
        connection.execute("delete from settings where name = ?", [name])
        connection.execute("insert into settings values (?, ?)", [name, str(value)])


def mark_changed(connection: duckdb.DuckDBPyConnection, *, retagged: bool = False) -> None:
    """Record that the sources have changed, so that results built earlier are known as stale.

    After a new language or lexicon (`retagged`) they are worse than stale: their terms differ.
    """
    revision = int(read_settings(connection)["revision"]) + 1
    write_settings(connection, revision=revision)
    if retagged:
        write_settings(connection, retagged_revision=revision)
