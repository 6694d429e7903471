"""Take texts in whatever a caller holds them, and answer in the same shape."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.pipeline import batched
from polarity_rules.reading import limits

_BATCH_CHARACTERS = 8_000_000


def batches(texts: Any, column: str) -> list[pa.RecordBatch]:
    """Give a string, a list, or a pandas, Polars or Arrow column or table, as batches of `text`."""
    strings = batched(_strings(texts, column), lambda text: len(text) + 100, _BATCH_CHARACTERS)
    return [pa.record_batch([pa.array(batch, pa.string())], ["text"]) for batch in strings]


def shaped_like(texts: Any, results: list[Any], kind: Any) -> Any:
    """Give one result for one text, a table of the same library for a table, or else the list."""
    if _column_names(texts) is None:
        return results[0] if isinstance(texts, str) or _is_blank(texts) else results
    columns = {
        name: [getattr(each, name) for each in results] for name in kind.__dataclass_fields__
    }
    if hasattr(texts, "iloc"):
        return sys.modules["pandas"].DataFrame(columns, index=texts.index)
    table = pa.table({name: [_plain(cell) for cell in cells] for name, cells in columns.items()})
    return table if hasattr(texts, "column_names") else type(texts)(table)


def _plain(cell: object) -> object:
    return [vars(each) for each in cell] if isinstance(cell, list) else cell


def _column_names(texts: object) -> list[str] | None:
    names = getattr(texts, "column_names" if hasattr(texts, "column_names") else "columns", None)
    return None if names is None else list(names)


def _is_blank(cell: object) -> bool:
    if isinstance(cell, str):  # Most are, and the other tests are slow.
        return False
    # NaN is how pandas leaves a cell empty, and NA cannot be compared.
    is_nan = isinstance(cell, Real) and cell != cell
    return cell is None or is_nan or type(cell).__name__ in ("NAType", "NaTType")


def _strings(texts: Any, column: str) -> Iterator[str]:
    if (names := _column_names(texts)) is not None:
        if names.count(column) != 1:
            raise PolarityError(
                f"The table has no single column {column!r}. Name one with column=."
            )
        texts = texts[column]
    if isinstance(texts, str) or _is_blank(texts):
        texts = [texts]
    elif isinstance(texts, Mapping | bytes | set) or not isinstance(texts, Iterable):
        raise PolarityError(
            f"A {type(texts).__name__} cannot be scored. Give a string, list, column or table."
        )
    for cell in texts.to_pylist() if hasattr(texts, "to_pylist") else texts:
        text = "" if _is_blank(cell) else cell
        if not isinstance(text, str):
            raise PolarityError(f"Only strings can be scored, not {type(text).__name__}.")
        if len(text) > limits.MAX_REVIEW_CHARACTERS:
            raise PolarityError(f"A text is over {limits.MAX_REVIEW_CHARACTERS:,} characters.")
        # Arrow refuses half of a surrogate pair.
        yield text if text.isascii() else text.encode(errors="replace").decode()
