"""Tells a lexicon file's format from its content, and reads it."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from polarity_rules.errors import PolarityError
from polarity_rules.lexicons import sentiwordnet
from polarity_rules.lexicons.lexicon import CLEAR, Entry, Listing, scaled
from polarity_rules.reading.formats import is_text, open_tables
from polarity_rules.reading.header import key, quoted
from polarity_rules.reading.rows import named_rows
from polarity_rules.reading.sources import Text, decode, from_path
from polarity_rules.reading.table import Fits

WORD_NAMES = ("word", "term", "token", "words", "phrase")
POLARITY_NAMES = (
    *("polarity", "priorpolarity", "sentiment", "emotion", "affect"),
    *("valence", "score", "value", "label", "category"),
)
FLAG_NAMES = ("association", "associationflag", "associated", "flag", "indicator", "value")
TOTAL_NAMES = ("total", "totals", "grandtotal", "sum")
FLAGS = {"0": False, "0.0": False, "false": False, "1": True, "1.0": True, "true": True}
SIGNS = {
    **dict.fromkeys(("positive", "pos", "+", "compound_pos", "weakpos", "strongpos"), 1),
    **dict.fromkeys(("negative", "neg", "-", "compound_neg", "weakneg", "strongneg"), -1),
    **dict.fromkeys(("neutral", "both"), 0),
}
MPQA_STRENGTHS = {"strongsubj": 0.7, "weaksubj": 0.35}

Cells = tuple[str, str | None, str | None, str | None]
"""Where an entry is, its word, its polarity and what may be a flag, as typed."""


def read_listings(path: Path, encoding: str | None) -> Iterable[Listing]:
    """Read a lexicon file, or Hu and Liu's folder."""
    if path.is_dir():
        return _word_lists(path, encoding)
    if is_text(source := from_path(path)):
        text = decode(source, encoding)
        start = [line for _, line in islice(_entries(text), 50)]
        if any(sentiwordnet.SYNSET.match(line) for line in start):
            return sentiwordnet.listings(text.lines(), str(path))
        if any("word1=" in line for line in start):
            return _mpqa(text)
        if separator := _headerless_separator(start):
            return _valued(path, _pairs(text, separator))
        if re.match("(posi|nega)tive.words", path.name, re.I):
            raise PolarityError(f"{path} is half of a lexicon; give --lexicon its folder.")
    return _valued(path, _table(path, encoding))


def _entries(text: Text) -> Iterator[tuple[str, str]]:
    """Give the lines that are neither blank nor comments, each with its place."""
    for number, line in enumerate(text.lines(), 1):
        # ";)" and "#-)" are entries in VADER's file.
        if line.strip() and not re.match(r"(;+|#+)(\s|$)", line):
            yield f"{text.source.label}, line {number}", line.strip()


def _word_lists(folder: Path, encoding: str | None) -> Iterator[Listing]:
    for polarity in ("positive", "negative"):
        files = [path for path in folder.iterdir() if path.name.lower().startswith(polarity)]
        if len(files) != 1:
            raise PolarityError(
                f"The lexicon folder {folder} must hold one {polarity}-words.txt, "
                "as Hu and Liu's does."
            )
        for _, word in _entries(decode(from_path(files[0]), encoding)):
            if not word.startswith(";"):
                yield word, Entry(SIGNS[polarity] * CLEAR)


def _mpqa(text: Text) -> Iterator[Listing]:
    for where, line in _entries(text):
        fields = dict(re.findall(r"(\w+)=(\S+)", line))
        if "word1" not in fields or fields.get("priorpolarity") not in SIGNS:
            raise PolarityError(f"{where}: an MPQA entry needs word1= and priorpolarity=.")
        strength = MPQA_STRENGTHS.get(fields.get("type", ""), CLEAR)
        yield fields["word1"], Entry(SIGNS[fields["priorpolarity"]] * strength)


def _headerless_separator(lines: Sequence[str]) -> str | None:
    """Recognize AFINN, VADER and any other list of a word and then its polarity."""
    for separator in "\t,;":
        rows = [_cells(line, separator) for line in lines]
        if any(_fit(row) for row in rows):
            return None
        if _are_flagged(rows) or (rows and len(rows[0]) > 1 and _polarity(rows[0][1]) is not None):
            return separator
    return None


def _cells(line: str, separator: str) -> list[str]:
    # Not a CSV reader, which would take the quote in an emoticon for the start of a field.
    return [re.sub(r'^"(.+)"$', r"\1", cell) for cell in line.split(separator)]


def _pairs(text: Text, separator: str) -> Iterator[Cells]:
    for where, line in _entries(text):
        word, polarity, flag, *_ = *_cells(line, separator), None, None
        yield where, word, polarity, flag


def _column(known: Sequence[str], names: Sequence[str]) -> str | None:
    keys = {key(name) for name in names}
    return next((name for name in known if name in keys), None)


def _fit(names: Sequence[str]) -> int:
    has_sides = _column(["positive"], names) and _column(["negative"], names)
    found = _column(WORD_NAMES, names) and (has_sides or _column(POLARITY_NAMES, names))
    return Fits.FULLY if found else 0


def _table(path: Path, encoding: str | None) -> Iterator[Cells]:
    for table in open_tables(path, _fit, encoding):
        word = _column(WORD_NAMES, table.columns) or "word"
        polarity = _column(POLARITY_NAMES, table.columns)
        if not polarity and _fit(table.columns):
            # There is a column for each polarity, which is above 0 where it holds.
            for line, row in named_rows(table, [word, "positive", "negative"]):
                for side in ("positive", "negative"):
                    mark = _polarity(row[side] or "")
                    if mark > 0 if isinstance(mark, float) else _flag(row[side]):
                        yield f"{table.label}, line {line}", row[word], side, None
            continue
        polarity = polarity or "polarity"
        others = [name for name in table.columns if key(name) not in (word, polarity, "")]
        flag = _column(FLAG_NAMES, others)
        rows = list(named_rows(table, [word, polarity], [flag] if flag else others[:1]))
        if not flag and others and len({row[word] for _, row in rows}) <= len(rows) / 2:
            flag = others[0]  # Each word is listed under every polarity.
        for line, row in rows:
            yield f"{table.label}, line {line}", row[word], row[polarity], flag and row[flag]


def _polarity(cell: str) -> str | float | None:
    """Give a cell as one of the labels or as a number; None if it is neither."""
    cell = unicodedata.normalize("NFKC", cell).strip().rstrip(".").lower().replace("−", "-")
    if cell in SIGNS:
        return cell
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _flagged(rows: list[Cells]) -> list[Cells]:
    """Where each label has a 0 or 1 beside it, keep the polarities with a 1, and no emotions."""
    # A 0 for every negative word and a 1 for every positive one only says the label again.
    pairs = {(_polarity(row[2] or ""), _flag(row[3])) for row in rows}
    is_code = pairs == {("negative", False), ("positive", True)}
    if is_code or not _are_flagged([row[1:] for row in rows]):
        return rows
    return [row for row in rows if _flag(row[3]) and _polarity(row[2] or "") is not None]


def _are_flagged(rows: Sequence[Sequence[str | None]]) -> bool:
    return all(len(row) == 3 and _flag(row[2]) is not None for row in rows) and any(
        _polarity(row[1] or "") in ("positive", "negative") for row in rows
    )


def _flag(cell: str | None) -> bool | None:
    return FLAGS.get((cell or "").strip().lower())


def _valued(path: Path, rows: Iterable[Cells]) -> list[Listing]:
    labelled, numbered = [], []
    for where, word, cell, _ in _flagged(list(rows)):
        if not (word := (word or "").strip()):
            if cell and cell.strip():
                raise PolarityError(f"{where}: the polarity {quoted(cell)} has no word.")
            continue
        polarity = _polarity(cell or "")
        if polarity is None:
            raise PolarityError(
                f"{where}: the polarity of {quoted(word)} is {quoted(cell or '')}; "
                "write positive, negative, neutral or a signed number."
            )
        if isinstance(polarity, str):
            labelled.append((word, Entry(SIGNS[polarity] * CLEAR)))
        else:
            numbered.append((word, polarity))
    if len(numbered) > 3 and key(numbered[-1][0]) in TOTAL_NAMES:
        *above, total = (number for _, number in numbered)
        if math.isclose(sum(above), total, abs_tol=0.005):  # A spreadsheet's last row.
            numbered.pop()
    listings = labelled + scaled(numbered)
    numbers = {number for _, number in numbered}
    # On a scale such as 0..1 or 1..9, the lowest numbers may be the negative words.
    if len(numbers) > 1 and all(entry.value >= 0 for _, entry in listings):
        raise PolarityError(
            f"The lexicon {path} has numbers from {min(numbers):g} to {max(numbers):g} and no "
            "negative word, so its neutral point is unknown; put negative words below 0, "
            "or write positive, negative and neutral."
        )
    return listings
