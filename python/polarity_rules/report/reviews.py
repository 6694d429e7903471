"""The reviews that the page has room for, fit to be shown, with their statements marked."""

from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.complaints.selection import Row, Selection
from polarity_rules.languages import Language
from polarity_rules.masking import masked_all
from polarity_rules.report.figures import Figures
from polarity_rules.report.queries import set_limits, sql
from polarity_rules.tidying import tidied
from polarity_rules.tokenizing import chunks
from polarity_rules.tokenizing.encoder import Encoder
from polarity_rules.tokenizing.markup import strip_markup
from polarity_rules.tokenizing.scanner import locate_in_plain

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
    batches = selection.connection.sql(sql("reviews")).to_arrow_table().to_batches(_BATCH_ROWS)
    for batch, encoded in encoder.encode_batches(batches):
        typed, codes = batch["text"].cast(pa.string()), encoded.codes
        all_codes, firsts = codes.values.to_numpy().data, codes.offsets.to_pylist()
        # Arrow tells in bulk which few texts have anything to strip.
        are_plain = pc.equal(chunks.plain(typed), typed).to_pylist()
        reviews = batch.to_pylist()
        for review, is_plain, first, end in zip(
            reviews, are_plain, firsts, firsts[1:], strict=False
        ):
            text = review["text"] if is_plain else strip_markup(review["text"])
            own_codes = all_codes[first : min(end, first + review["last_position"])]
            offsets = _offsets(
                text, [encoder.spellings[code] for code in own_codes], review["bounds"]
            )
            review["text"], review["offsets"] = tidied(text, offsets)
        texts = masked_all(pa.array([review["text"] for review in reviews], pa.string()))
        for review, text in zip(reviews, texts.to_pylist(), strict=True):
            if text.strip():
                yield _packed(review, text, figures)


def _offsets(text: str, spellings: Sequence[str], bounds: Sequence[int]) -> list[int]:
    """Give where statements start and end, from the positions of their first and last tokens."""
    starts, ends = locate_in_plain(text, spellings)
    offsets = []
    for first, last in zip(bounds[::2], bounds[1::2], strict=True):
        # The review may have changed since the build.
        offsets += [starts[first - 1], ends[last - 1]] if last <= len(ends) else [0, 0]
    return offsets


def _packed(review: Row, text: str, figures: Figures) -> list[Any]:
    marks, offsets, product = [], iter(review["offsets"]), figures.names[review["owner"]]
    # JavaScript counts an emoji as two characters.
    has_pairs = len(text.encode("utf-16-le")) > 2 * len(text)
    for theme, clarity, start, end in zip(
        review["themes"], review["clarities"], offsets, offsets, strict=True
    ):
        is_praise = figures.themes[theme]["kind"] == "praise"
        if is_praise and figures.product_names.has_rival(text[start:end], product):
            start, end, clarity = 0, 0, _LAST_RESORT
        if has_pairs:
            start, end = (len(text[:each].encode("utf-16-le")) // 2 for each in (start, end))
        marks.append([theme, start, end, clarity])
    values: list[str | None] = [None] * len(figures.columns)
    for column, value in zip(review["kept"], review["kept_values"], strict=True):
        values[column] = figures.shown_value(column, value)
    facts = [review[name] for name in ("owner", "day", "stars", "is_negative")]
    return [*facts, values, text, marks]
