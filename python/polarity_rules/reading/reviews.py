"""Reads a review file into batches with one row for each of its rows."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.reading import limits
from polarity_rules.reading.columns import Columns, Ratings, choose_columns, is_label, review_fit
from polarity_rules.reading.dates import ORDERS, TIMESTAMP, DateReader
from polarity_rules.reading.formats import open_tables
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.ratings import FIVE_STARS, RatingReader, parse_scale, scale_in_name
from polarity_rules.reading.table import Table
from polarity_rules.reading.values import as_text, each_distinct, present, trimmed

REVIEW_SCHEMA = pa.schema(
    [
        ("line", pa.int64()),
        ("source_id", pa.string()),
        ("stars", pa.int8()),
        ("text", pa.string()),
        ("product", pa.string()),
        ("reviewed_at", TIMESTAMP),
        ("revised_at", TIMESTAMP),
        ("author", pa.string()),
        ("extra", pa.string()),
        ("reject_reason", pa.string()),
    ]
)


class ReviewFile:
    """A file whose columns are settled. Iterating it reads the rows, and may still refuse it."""

    def __init__(self, path: Path, options: ReadOptions, ratings: Ratings) -> None:
        if options.date_order not in (None, *ORDERS):
            raise PolarityError(f"--date-order {options.date_order!r} must be dmy or mdy.")
        self.path, self._options, self._ratings = path, options, ratings
        self._scale = parse_scale(options.rating_scale) if options.rating_scale else None
        tables = open_tables(path, review_fit(options), options.encoding, options.table)
        self._parts = [(table, choose_columns(table, options, ratings)) for table in tables]
        table, columns = self._parts[0]
        self.text_column = table.columns[columns.text]
        self.rating_column = None if columns.rating is None else table.columns[columns.rating]
        self.id_column = None if columns.id is None else table.columns[columns.id]
        self.id_is_review_id = all(columns.id_is_review_id for _, columns in self._parts)
        self.id_was_named = options.id_column is not None and self.id_column is not None
        found = {
            "text": columns.text,
            "rating": columns.rating,
            "id": columns.id,
            "product": columns.product,
            "date": columns.date,
        }
        self.column_summary = [
            "Columns: "
            + ", ".join(
                f"no {part} (--{part}-column)" if at is None else f"{part} {table.columns[at]!r}"
                for part, at in found.items()
            )
            + "."
        ]
        """Which column became what: a line for each layout in the file."""
        self.notes: list[str] = []
        """What the summary should say about this file; complete once it has been read."""

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        self.notes.clear()
        for table, columns in self._parts:
            # A line number alone does not say which sheet, or which file of a zip.
            part = table.label.removeprefix(str(self.path)) if len(self._parts) > 1 else ""
            notes: list[str] = []
            for batch in self._batches(table, columns, part, notes):
                yield from _bounded(batch)
            if columns.rating is None and self._ratings == "optional":
                notes.append("no rating column, so its reviews are unrated (--rating-column)")
            self.notes += [note + part for note in table.notes + notes]

    def texts(self) -> Iterator[pa.RecordBatch]:
        """Give line, source_id, text, reject_reason and `kept`, a struct of the kept columns."""
        names = list(dict.fromkeys(self._options.keep_columns))
        kind = pa.struct(dict.fromkeys(names, pa.string()))
        for batch in self:
            rows = [json.loads(extra or "{}").values() for extra in batch["extra"].to_pylist()]
            kept = pa.array([dict(zip(names, row, strict=False)) for row in rows], kind)
            texts = batch.select(["line", "source_id", "text", "reject_reason"])
            yield texts.append_column("kept", kept)

    def _batches(
        self, table: Table, columns: Columns, part: str, notes: list[str]
    ) -> Iterator[pa.RecordBatch]:
        wanted = (columns.text, columns.rating, columns.id, columns.product, columns.date)
        others = (columns.revised, columns.author, *columns.kept)
        positions = sorted({p for p in (*wanted, *others) if p is not None})
        ratings = None if columns.rating is None else self._rating_reader(table, columns.rating)
        dates = DateReader(
            self._options.date_order,
            lambda: (chunk.columns[0] for chunk in table.read([columns.date or 0])),
        )
        for chunk in table.read(positions):
            nothing = pa.nulls(len(chunk.lines), pa.string())
            cells: dict[int | None, pa.Array] = {None: nothing}
            for position, column in zip(positions, chunk.columns, strict=True):
                # A damaged row's cells may be under the wrong names.
                cells[position] = _without(column, chunk.damage)
            text, text_problem = _checked(as_text(cells[columns.text]))
            reason = pc.coalesce(chunk.damage, text_problem)
            stars = nothing.cast(pa.int8())
            if ratings:
                stars, problem = ratings.read(_without(cells[columns.rating], reason), chunk.lines)
                reason = pc.coalesce(reason, problem)
            kept = {table.columns[position]: cells[position] for position in columns.kept}
            yield pa.record_batch(
                [
                    chunk.lines,
                    present(cells[columns.id]),
                    stars,
                    text,
                    trimmed(cells[columns.product]),
                    dates.read(_without(cells[columns.date], reason)),
                    DateReader(self._options.date_order, list).read(cells[columns.revised]),
                    each_distinct(trimmed(cells[columns.author]), _hashed, pa.string()),
                    _as_json(kept) if kept else nothing,
                    pc.binary_join_element_wise(reason, part, "") if part else reason,
                ],
                schema=REVIEW_SCHEMA,
            )
        if ratings:
            ratings.finish()
        notes += dates.notes()

    def _rating_reader(self, table: Table, position: int) -> RatingReader:
        name = table.columns[position]
        # Numbered labels are 0 and 1, or 1 and 2, as often as they are stars.
        usual = None if is_label(name) else FIVE_STARS
        return RatingReader(table.label, name, self._scale or scale_in_name(name) or usual)


def read_reviews(path: Path, options: ReadOptions, ratings: Ratings = "required") -> ReviewFile:
    """Open a review file. `ratings` says whether it must, may or need not have ratings."""
    return ReviewFile(path, options, ratings)


def _without(column: pa.Array, reasons: pa.Array) -> pa.Array:
    """Blank a column in the rows that have a reason against them."""
    if reasons.null_count == len(reasons):
        return column
    if not pa.types.is_temporal(column.type):
        column = as_text(column)
    return pc.if_else(reasons.is_null(), column, None)


def _checked(text: pa.Array) -> tuple[pa.Array, pa.Array]:
    """Give the texts, less any that is too long, and the reason against each unusable one."""
    longest = limits.MAX_REVIEW_CHARACTERS
    size = pc.binary_length(text).fill_null(0)
    # utf8_is_space would read every byte, where this stops at the first that is not blank.
    blank = pc.match_substring_regex(text, r"^[\pZ\t-\r\x1c-\x1f\x85]*$").fill_null(True)
    reason = pc.if_else(blank, "no text", None)
    # Counting characters reads every byte, so it waits until a text has enough bytes.
    if pc.max(size).as_py() > longest:
        too_long = pc.greater(pc.utf8_length(text), longest).fill_null(False)
        reason = pc.if_else(too_long, f"too long: over {longest:,} characters", reason)
        text = pc.if_else(too_long, None, text)
    return text, reason


def _hashed(author: str) -> str:
    return hashlib.blake2b(author.encode(), digest_size=8).hexdigest()


def _as_json(columns: dict[str, pa.Array]) -> pa.Array:
    rows = pa.table({name: trimmed(column) for name, column in columns.items()}).to_pylist()
    return pa.array([json.dumps(row, ensure_ascii=False) for row in rows], pa.string())


def _bounded(batch: pa.RecordBatch) -> Iterator[pa.RecordBatch]:
    """Halve a batch until its text is within the limit."""
    if batch.num_rows == 1 or batch["text"].nbytes <= limits.BATCH_BYTES:
        yield batch
    else:
        yield from _bounded(batch.slice(0, batch.num_rows // 2))
        yield from _bounded(batch.slice(batch.num_rows // 2))
