"""The DuckDB file: its format, how it is opened, and how a change to it is published."""
