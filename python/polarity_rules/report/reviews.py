"""The reviews that the page has room for, fit to be shown, with their statements marked."""

from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa

from polarity_rules.complaints.selection import Row, Selection
from polarity_rules.languages import Language
from polarity_rules.masking import masked_all
from polarity_rules.report.figures import Figures
from polarity_rules.report.queries import set_limits, sql
from polarity_rules.tidying import tidied
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.markup import strip_markup

# More text would make the page slow to make and to open, however well it compressed.
_MOST_TEXT, _LONGEST_REVIEW = 22_000_000, 50_000
_BATCH_ROWS = 2000
_LAST_RESORT = -100


def packed_reviews(
    selection: Selection, figures: Figures, language: Language
) -> Iterator[list[Any]]:
    """Give each review as the page's script reads it, the most needed first."""
    set_limits(selection.connection, most_text=_MOST_TEXT, longest_review=_LONGEST_REVIEW)
    encoder = Encoder(language)
    for batch in selection.connection.sql(sql("reviews")).to_arrow_table().to_batches(_BATCH_ROWS):
        codes = encoder.encode(batch["text"]).codes
        firsts, all_codes = codes.offsets.to_pylist(), codes.values.to_numpy().data
        reviews = batch.to_pylist()
        for review, first in zip(reviews, firsts, strict=False):
            count = max(
                (mark["position"] + mark["length"] - 1 for mark in review["marks"]), default=0
            )
            spellings = [encoder.spellings[code] for code in all_codes[first : first + count]]
            review["text"], review["spans"] = _readable(review, spellings)
        texts = masked_all(pa.array([review["text"] for review in reviews], pa.string()))
        for review, text in zip(reviews, texts.to_pylist(), strict=True):
            if text.strip():
                yield _packed(review, text, figures)


def _readable(review: Row, spellings: Sequence[str]) -> tuple[str, list[int]]:
    """Give the text to show, and where each of the review's marks starts and ends in it."""
    plain, ends, end = strip_markup(review["text"]), [], 0
    for typed in spellings:
        # No letter stands between tokens, so each is its next match.
        end = plain.find(typed, end) + len(typed)
        ends.append(end)
    offsets = []
    for mark in review["marks"]:
        first, last = mark["position"] - 1, mark["position"] + mark["length"] - 2
        offsets += [ends[first] - len(spellings[first]), ends[last]] if last < len(ends) else [0, 0]
    return tidied(plain, offsets)


def _packed(review: Row, text: str, figures: Figures) -> list[Any]:
    marks, offsets = [], iter(review["spans"])
    for mark, start, end in zip(review["marks"], offsets, offsets, strict=True):
        clarity = mark["clarity"]
        if figures.themes[mark["theme"]]["kind"] == "praise" and figures.product_names.has_rival(
            text[start:end], figures.names[review["owner"]]
        ):
            start, end, clarity = 0, 0, _LAST_RESORT
        marks.append([mark["theme"], _units(text, start), _units(text, end), round(clarity, 2)])
    values: list[str | None] = [None] * len(figures.columns)
    for column, value in zip(review["kept"], review["kept_values"], strict=True):
        values[column] = figures.shown_value(column, value)
    return [
        review["owner"],
        review["day"],
        review["stars"],
        review["is_negative"],
        values,
        text,
        marks,
    ]


def _units(text: str, offset: int) -> int:
    """Give an offset as JavaScript counts it, with two units for an emoji."""
    return offset if text.isascii() else len(text[:offset].encode("utf-16-le")) // 2
