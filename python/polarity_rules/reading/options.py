"""What a user can say about a review file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    """The reading options of the command line. None leaves the matter to the file."""

    text_columns: tuple[str, ...] = ()
    rating_column: str | None = None
    rating_scale: str | None = None
    rating_map: str | None = None
    id_column: str | None = None
    date_column: str | None = None
    product_column: str | None = None
    encoding: str | None = None
    table: str | None = None
    keep_columns: tuple[str, ...] = ()
    date_order: str | None = None
