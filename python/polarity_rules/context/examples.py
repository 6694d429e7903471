"""Read sentences from a file, with the labels of their phrases or of the whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.reading import ReadOptions, find_files, limits
from polarity_rules.reading.columns import choose_columns, review_fit
from polarity_rules.reading.formats import open_tables
from polarity_rules.reading.header import positions_of, quoted
from polarity_rules.reading.rows import named_rows
from polarity_rules.reading.table import Table
from polarity_rules.reading.values import joined

Level = Literal["clue", "sentence"]

_OFFSETS = ("span_start", "span_end")
_PHRASE_LABELS = ("positive", "negative", "neutral", "both")
_SENTENCE_LABELS = ("subjective", "objective")
_SAMPLED_ROWS = 200


class Span(NamedTuple):
    """The label of `text[start:end]`."""

    start: int
    end: int
    label: str


@dataclass
class Sentence:
    """A text as typed, with whatever labels its file gave."""

    id: str
    text: str
    label: str | None = None
    spans: list[Span] = field(default_factory=list)


class _Row(NamedTuple):
    where: str
    id: str | None
    text: str
    cells: dict[str, str | None]


def level_of(path: Path, options: ReadOptions) -> Level | None:
    """Tell what a file labels. None if it is neither phrases nor subjectivity."""
    if not path.is_file():
        return None
    table = _tables(path, options)[0]
    if any(positions_of(name, table.columns) for name in _OFFSETS):
        return "clue"
    found = positions_of("label", table.columns)
    for chunk in islice(table.read(found), 1) if found else ():
        labels = chunk.columns[0][:_SAMPLED_ROWS].to_pylist()
        if any(str(label).strip().lower() in _SENTENCE_LABELS for label in labels):
            return "sentence"
    return None


def read_labelled(path: Path, level: Level, options: ReadOptions) -> list[Sentence]:
    """Read a file of labelled phrases (level "clue") or labelled sentences."""
    if level == "sentence":
        return [
            Sentence(row.id or "", _text(row), _label(row, _SENTENCE_LABELS))
            for row in _rows(path, options, ["label"])
        ]
    sentences: dict[str, Sentence] = {}
    for row in _rows(path, options, ["label", *_OFFSETS]):
        sentence = sentences.setdefault(row.id or row.text, Sentence(row.id or "", _text(row)))
        if sentence.text != row.text:
            raise PolarityError(
                f"{row.where}: an earlier row has another text for the id {quoted(sentence.id)}."
            )
        sentence.spans.append(_span(row))
    return list(sentences.values())


def read_unlabelled(path: Path, options: ReadOptions) -> Iterator[Sentence]:
    """Give each text once for its id, as a phrase file repeats it. With no id, number the rows."""
    seen: set[tuple[str, int]] = set()
    for number, row in enumerate(_rows(path, options), 1):
        if row.id is None:
            yield Sentence(str(number), row.text)
        elif (identity := (row.id, hash(row.text))) not in seen:
            seen.add(identity)
            yield Sentence(row.id, row.text)


def _tables(path: Path, options: ReadOptions) -> list[Table]:
    return [
        table
        for file in find_files([path])
        for table in open_tables(file, review_fit(options), options.encoding, options.table)
    ]


def _rows(path: Path, options: ReadOptions, names: Sequence[str] = ()) -> Iterator[_Row]:
    is_empty = True
    for table in _tables(path, options):
        columns = choose_columns(table, options, "ignored")
        texts = [table.columns[place] for place in columns.texts]
        has_own_id = columns.id is None or (
            positions_of("sentence_id", table.columns) and not options.id_column
        )
        identifier = "sentence_id" if has_own_id else table.columns[columns.id or 0]
        for line, cells in named_rows(table, [*texts, *names], [identifier]):
            is_empty = False
            where = f"{table.label}, line {line}"
            typed = cells[texts[0]] or ""
            if len(texts) > 1:
                parts = [pa.array([cells[name]], pa.string()) for name in texts]
                typed = joined(parts)[0].as_py() or ""
            if len(typed) > limits.MAX_REVIEW_CHARACTERS:
                raise PolarityError(
                    f"{where}: the text is over {limits.MAX_REVIEW_CHARACTERS:,} characters."
                )
            yield _Row(where, (cells[identifier] or "").strip() or None, typed, cells)
    if is_empty:
        raise PolarityError(f"{path} has no rows under its header.")


def _text(row: _Row) -> str:
    if not row.text.strip():
        raise PolarityError(f"{row.where}: the text is empty.")
    return row.text


def _label(row: _Row, allowed: Sequence[str]) -> str:
    typed = row.cells["label"] or ""
    if (label := typed.strip().lower()) not in allowed:
        raise PolarityError(
            f"{row.where}: the label {quoted(typed)} is not one of: {', '.join(allowed)}."
        )
    return label


def _span(row: _Row) -> Span:
    label = _label(row, _PHRASE_LABELS)
    # pandas writes 12 as 12.0 when the column has blanks.
    typed = [re.sub(r"(?<=\d)[.,]0+$", "", (row.cells[name] or "").strip()) for name in _OFFSETS]
    if not any(typed):
        return Span(0, len(row.text), label)
    for name, offset in zip(_OFFSETS, typed, strict=True):
        if not (offset.isdecimal() and len(offset) < 20):
            raise PolarityError(
                f"{row.where}: {name} is {quoted(offset)}. Give both offsets as whole numbers "
                "from 0 up, or leave both empty."
            )
    start, end = map(int, typed)
    if not start < end <= len(row.text):
        raise PolarityError(
            f"{row.where}: the span {start} to {end} is not a part of the text, which has "
            f"{len(row.text)} characters. Offsets count from 0, and the end is exclusive."
        )
    return Span(start, end, label)
