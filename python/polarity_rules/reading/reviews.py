"""Reads a review file into batches with one row for each of its rows."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.errors import PolarityError
from polarity_rules.output import counted
from polarity_rules.reading import limits
from polarity_rules.reading.columns import Columns, Ratings, choose_columns, review_fit
from polarity_rules.reading.dates import ORDERS, TIMESTAMP, DateReader
from polarity_rules.reading.formats import open_tables
from polarity_rules.reading.names import kind_of
from polarity_rules.reading.options import ReadOptions
from polarity_rules.reading.ratings import RatingReader, parse_map, parse_scale, usual_scale
from polarity_rules.reading.table import Table
from polarity_rules.reading.values import (
    as_text,
    each_distinct,
    id_in_link,
    joined,
    present,
    trimmed,
)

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
NO_TEXT = "no text"

Arrays = dict[str, pa.Array]


class ReviewFile:
    """A file whose columns are settled. Iterating it reads the rows, and may still refuse it."""

    def __init__(
        self, path: Path | str, options: ReadOptions, ratings: Ratings, tables: list[Table]
    ) -> None:
        if options.date_order not in (None, *ORDERS):
            raise PolarityError(f"--date-order {options.date_order!r} must be dmy or mdy.")
        self.path, self._options, self._ratings = path, options, ratings
        self._scale = parse_scale(options.rating_scale) if options.rating_scale else None
        self._mapping = parse_map(options.rating_map) if options.rating_map else {}
        self._parts = [(table, choose_columns(table, options, ratings)) for table in tables]
        table, columns = self._parts[0]
        self.id_column = None if columns.id is None else table.columns[columns.id]
        self.id_was_named = options.id_column is not None and columns.id is not None
        self.id_is_review_id = all(columns.id_is_review_id for _, columns in self._parts)
        summaries = (columns.summary(table.columns) for table, columns in self._parts)
        self.column_summary = list(dict.fromkeys(summaries))
        """Which column became what: a line for each layout in the file."""
        self.notes: list[str] = []
        """What the summary should say about this file; complete once it has been read."""

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        self.notes.clear()
        reasons: Counter[str | None] = Counter()
        raters: dict[str, RatingReader] = {}
        for table, columns in self._parts:
            part, rater = self._part(table), self._rater(table, columns.rating)
            if rater:
                raters[rater.unreadable + part] = rater
            notes = list(columns.notes)
            for arrays in self._reviews(table, columns, rater, notes):
                for batch in _batches({name: arrays[name] for name in REVIEW_SCHEMA.names}, part):
                    counts = batch["reject_reason"].value_counts().to_pylist()
                    reasons.update({each["values"]: each["counts"] for each in counts})
                    yield batch
            if not rater and self._ratings == "optional" and not self._options.rating_column:
                notes.append("no rating column, so its reviews are unrated (--rating-column)")
            self.notes += [note + part for note in table.notes + notes]
        if self._ratings != "ignored":
            self._refuse_if_mostly_rejected(reasons, raters)

    def texts(self) -> Iterator[pa.RecordBatch]:
        """Give only line, source_id, text, reject_reason and `kept`, a struct of kept columns."""
        self.notes.clear()
        for table, columns in self._parts:
            for arrays, cells in _rows(table, columns, []):
                places = dict(zip(self._options.keep_columns, columns.kept, strict=True))
                kept = [as_text(cells[place]) for place in places.values()]
                no_mask = pa.repeat(False, len(arrays["line"]))
                arrays["kept"] = pa.StructArray.from_arrays(kept, list(places), mask=no_mask)
                yield from _batches(arrays, self._part(table))
            self.notes += [note + self._part(table) for note in table.notes + columns.notes]

    def _part(self, table: Table) -> str:
        """A line number alone does not say which sheet, or which file of an archive."""
        return table.label.removeprefix(str(self.path)) if len(self._parts) > 1 else ""

    def _rater(self, table: Table, position: int | None) -> RatingReader | None:
        if position is None:
            return None
        name = table.columns[position]
        in_full = " ".join([name, *table.labels[position : position + 1]])
        scale = self._scale or usual_scale(in_full, kind_of("rating", name))
        return RatingReader(table.label, name, scale, self._mapping, partial(table.cells, position))

    def _reviews(
        self, table: Table, columns: Columns, rater: RatingReader | None, notes: list[str]
    ) -> Iterator[Arrays]:
        times = {"reviewed_at": columns.date, "revised_at": columns.revised}
        # Either column may prove the order of day and month.
        dated = partial(table.cells, *(place for place in times.values() if place is not None))
        readers = {name: DateReader(self._options.date_order, dated) for name in times}
        others = [columns.rating, columns.product, columns.author, *times.values()]
        for arrays, cells in _rows(table, columns, others):
            for field in REVIEW_SCHEMA:
                arrays.setdefault(field.name, pa.nulls(len(arrays["line"]), field.type))
            if rater and columns.rating is not None:
                ratings = _without(cells[columns.rating], arrays["reject_reason"])
                arrays["stars"], problem = rater.read(ratings, arrays["line"])
                arrays["reject_reason"] = pc.coalesce(arrays["reject_reason"], problem)
            for name, place in times.items():
                if place is not None:
                    arrays[name] = readers[name].read(
                        _without(cells[place], arrays["reject_reason"])
                    )
            if columns.product is not None:
                arrays["product"] = trimmed(cells[columns.product])
            if columns.author is not None:
                arrays["author"] = each_distinct(
                    trimmed(cells[columns.author]), hashed_author, pa.string()
                )
            if columns.kept:
                arrays["extra"] = _as_json({table.columns[at]: cells[at] for at in columns.kept})
            yield arrays
        notes += readers["reviewed_at"].notes()

    def _refuse_if_mostly_rejected(
        self, reasons: Counter[str | None], raters: dict[str, RatingReader]
    ) -> None:
        faults = Counter(
            {why: n for why, n in reasons.items() if why and not why.startswith(NO_TEXT)}
        )
        for reason, _ in faults.most_common(1):
            rater = raters.get(reason)
            if faults.total() > reasons[None] or (rater and not rater.has_read_any):
                raise PolarityError(
                    f"{self.path} would lose {faults.total():,} of its "
                    f"{counted(faults.total() + reasons[None], 'row')} with text. The main cause: "
                    f"{reason}. {rater.advice() if rater else ''}".rstrip()
                )


def read_reviews(path: Path, options: ReadOptions, ratings: Ratings = "required") -> ReviewFile:
    """Open a review file. `ratings` says whether it must, may or need not have ratings."""
    tables = open_tables(path, review_fit(options), options.encoding, options.table)
    return ReviewFile(path, options, ratings, tables)


def _rows(
    table: Table, columns: Columns, others: Sequence[int | None]
) -> Iterator[tuple[Arrays, dict[int, pa.Array]]]:
    """Give each chunk's lines, ids, texts and faults, and its cells by position."""
    wanted = {*columns.texts, columns.id, *columns.kept, *others}
    positions = sorted(place for place in wanted if place is not None)
    for chunk in table.read(positions):
        # A damaged row's cells may be under the wrong names.
        sound = (_without(column, chunk.damage) for column in chunk.columns)
        cells = dict(zip(positions, sound, strict=True))
        text, problem = _checked(joined([cells[place] for place in columns.texts]))
        ids = pa.nulls(len(text), pa.string())
        if columns.id is not None:
            ids = (id_in_link if columns.id_is_in_link else present)(cells[columns.id])
        reason = pc.coalesce(chunk.damage, problem)
        yield {"line": chunk.lines, "source_id": ids, "text": text, "reject_reason": reason}, cells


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
    reason = pc.if_else(blank, NO_TEXT, None)
    # Counting characters reads every byte, so it waits until a text has enough bytes.
    if pc.max(size).as_py() > longest:
        too_long = pc.greater(pc.utf8_length(text), longest).fill_null(False)
        reason = pc.if_else(too_long, f"too long: over {longest:,} characters", reason)
        text = pc.if_else(too_long, None, text)
    return text, reason


def hashed_author(author: str) -> str:
    """Give what is stored of the cell in a file's author column."""
    return hashlib.blake2b(author.encode(), digest_size=8).hexdigest()


def _as_json(columns: Arrays) -> pa.Array:
    written = json.JSONEncoder(ensure_ascii=False).encode
    pieces: list[str | pa.Array] = []
    for name, column in columns.items():
        values = each_distinct(trimmed(column), written, pa.string()).fill_null("null")
        pieces += [f"{', ' if pieces else '{'}{written(name)}: ", values]
    return pc.binary_join_element_wise(*pieces, "}", "")


def _batches(arrays: Arrays, part: str) -> Iterator[pa.RecordBatch]:
    if part:
        arrays["reject_reason"] = pc.binary_join_element_wise(arrays["reject_reason"], part, "")
    return _bounded(pa.record_batch(arrays))


def _bounded(batch: pa.RecordBatch) -> Iterator[pa.RecordBatch]:
    """Halve a batch until it is within the limits."""
    rows = batch.num_rows
    if rows == 1 or (rows <= limits.BATCH_ROWS and batch["text"].nbytes <= limits.BATCH_BYTES):
        yield batch
    else:
        yield from _bounded(batch.slice(0, rows // 2))
        yield from _bounded(batch.slice(rows // 2))
