select name, value from duckdb_settings()
