"""Reads reviews and small tables from files, as people save them."""

from polarity_rules.reading.formats import find_files
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.reviews import REVIEW_SCHEMA, ReviewFile, read_reviews
from polarity_rules.reading.rows import read_rows

__all__ = [
    "REVIEW_SCHEMA",
    "ReadOptions",
    "ReviewFile",
    "find_files",
    "read_reviews",
    "read_rows",
]
