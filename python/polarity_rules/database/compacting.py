"""Rid a file of its free blocks, which take space and still hold what was deleted."""

from pathlib import Path

from polarity_rules.database.connection import ROW_GROUP_SIZE, Connection

# Copying costs about as much as loading, so a little waste is left for later writes to fill.
_FREE_SHARE = 0.2
_FREE_BYTES = 16_000_000


def is_wasteful(connection: Connection) -> bool:
    """Tell whether much of the attached file is free."""
    ((size, total, free),) = connection.execute(
        "select block_size, total_blocks, free_blocks from pragma_database_size() "
        "where database_name = 'polarity'"
    ).fetchall()
    return bool(free > _FREE_SHARE * total and free * size > _FREE_BYTES)


def copy_database(connection: Connection, path: Path) -> None:
    """Copy all that the attached file holds, ours or not, to a new one of its storage version."""
    ((version,),) = connection.execute(
        "select tags['storage_version'] from duckdb_databases() where database_name = 'polarity'"
    ).fetchall()
    options = f"storage_version '{version.rstrip('+')}', row_group_size {ROW_GROUP_SIZE}"
    connection.execute(f"attach ? as compacted ({options})", [str(path)])
    connection.execute("copy from database polarity to compacted; checkpoint compacted")
