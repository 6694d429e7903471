"""Names as SQL must have them, in DuckDB and PostgreSQL alike."""


def identifier(*parts: str) -> str:
    """Quote a name for SQL, or a schema and a name."""
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)
