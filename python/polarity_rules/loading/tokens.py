"""Keep `review_tokens`, `vocabulary` and `product_terms` in step with the stored reviews."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count, insert_rows, replace_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import Language, get_language
from polarity_rules.loading import tagging
from polarity_rules.loading.names import find_names
from polarity_rules.pipeline import map_ahead
from polarity_rules.progress import Progress, silent
from polarity_rules.tokenizing.encoder import Encoded, Encoder, lists
from polarity_rules.tokenizing.statements import Cutter

_PAGE_ROWS = 8192
_UNTOKENIZED = """
    create or replace temporary table untokenized as
    select review_key from reviews except select review_key from review_tokens order by 1
"""
_PAGES = """
    select min(review_key), max(review_key)
    from (
        select review_key, (row_number() over (order by review_key) - 1) // ? as page
        from untokenized
    )
    group by page
    order by page
"""
_PAGE = """
    select review_key, text from reviews
    where review_key between $first and $last and review_key in (
        select review_key from untokenized where review_key between $first and $last
    )
    order by review_key
"""
_DROP_UNUSED_WORDS = """
    delete from vocabulary where code not in (
        select unnest(coalesce(tokens, terms)) from review_tokens
        union
        select unnest(terms[len(tokens) + 1:]) from review_tokens where len(terms) > len(tokens)
    )
"""


def tokenize_stored(connection: Connection, progress: Progress = silent) -> None:
    """Tokenize the reviews that lack tokens, and forget all of the reviews that are gone."""
    language = get_language(read_settings(connection)["language"])
    entries = tagging.stored_entries(connection)
    stale = "review_tokens where review_key not in (select review_key from reviews)"
    if gone := count(connection, f"delete from {stale}"):
        connection.execute(_DROP_UNUSED_WORDS)
    connection.execute(
        "delete from trimmed_texts where review_key not in (select review_key from review_tokens)"
    )
    if _tokenize_reviews(connection, language, entries, progress) or gone:
        find_names(connection, language)
    _tokenize_products(connection, language, entries)


def forget_tokens(connection: Connection) -> None:
    """Have every review tokenized afresh, as a new language or lexicon needs."""
    connection.execute(
        "delete from review_tokens; delete from vocabulary; delete from person_names"
    )


class _Vocabulary:
    """The stored words, and those that an encoder's spellings add to them."""

    def __init__(
        self, connection: Connection, language: Language, entries: tagging.Entries
    ) -> None:
        self._language, self._entries = language, entries
        stored = connection.sql("select code, word, term, term_code from vocabulary")
        codes, words, terms, term_codes = stored.to_arrow_table().to_pydict().values()
        self._words = dict(zip(words, zip(codes, term_codes, strict=True), strict=True))
        self._term_codes = dict(zip(terms, term_codes, strict=True))
        self._last_code: int = max([0, *codes, *term_codes])
        self._new_rows: list[tuple[int, str, str, int]] = []
        self._by_spelling = np.zeros((2, 1), np.int32)
        self._hashes = np.zeros(1, "S8")

    def columns(self, encoded: Encoded, spellings: list[str]) -> dict[str, object]:
        """Give the columns of `review_tokens`, but for `review_key` and its parts."""
        self._add(spellings[len(self._hashes) :])
        starts = encoded.codes.offsets.to_numpy()
        places = encoded.codes.values.to_numpy().astype(np.intp)
        codes, terms = (row.take(places) for row in self._by_spelling)
        token_counts = encoded.token_counts.to_numpy()
        lengths = np.diff(starts)
        # Most reviews' tokens are just their terms, and are not stored twice.
        is_stored = token_counts < lengths
        is_stored[starts.searchsorted(np.flatnonzero(codes != terms), "right") - 1] = True
        token_counts = token_counts * is_stored
        runs = np.column_stack([token_counts, lengths - token_counts]).ravel()
        is_token = np.tile([True, False], len(token_counts)).repeat(runs)
        token_starts = np.append(0, token_counts.cumsum())
        hashes = self._hashes.take(places).data
        keys = b"".join(_hash(hashes[start:end]) for start, end in pairwise(starts.tolist()))
        return {
            "text_key": np.frombuffer(keys, "<i8") & np.iinfo(np.int64).max,
            "tokens": lists(token_starts, codes[is_token], pa.array(~is_stored)),
            "terms": lists(starts, terms),
            "breaks": encoded.breaks,
            "clause_lengths": encoded.clause_lengths,
        }

    def store(self, connection: Connection, table: str = "vocabulary") -> None:
        """Tag and store the new words."""
        if self._new_rows:
            codes, words, terms, term_codes = zip(*self._new_rows, strict=True)
            tags = tagging.tag(words, terms, self._entries, self._language)
            insert_rows(
                connection, table, code=codes, word=words, term=terms, term_code=term_codes, **tags
            )

    def _add(self, spellings: list[str]) -> None:
        words = [self._language.normalize(typed) for typed in spellings]
        for word in words:
            if word not in self._words:
                term = self._language.term(word, self._entries)
                if term not in self._term_codes:
                    self._term_codes[term] = self._new_code()
                term_code = self._term_codes[term]
                code = term_code if word == term else self._new_code()
                self._words[word] = code, term_code
                self._new_rows.append((code, word, term, term_code))
        added = np.array([self._words[word] for word in words], np.int32).reshape(-1, 2)
        self._by_spelling = np.hstack([self._by_spelling, added.T.copy()])
        hashes = b"".join(_hash(word.encode()) for word in words)
        self._hashes = np.append(self._hashes, np.frombuffer(hashes, "S8"))

    def _new_code(self) -> int:
        self._last_code += 1
        return self._last_code


def _hash(data: bytes | memoryview) -> bytes:
    return blake2b(data, digest_size=8).digest()


def _tokenize_reviews(
    connection: Connection, language: Language, entries: tagging.Entries, progress: Progress
) -> int:
    if added := count(connection, _UNTOKENIZED):
        encoder, vocabulary, done = Encoder(language), _Vocabulary(connection, language, entries), 0
        cutter = Cutter(language)

        def columns(pair: tuple[pa.RecordBatch, Encoded]) -> tuple[pa.Table, dict[str, object]]:
            batch, encoded = pair
            parts = cutter.cut(encoded, encoder.spellings)._asdict()
            trimmed = pa.table({"review_key": batch["review_key"], "text": encoded.trimmed})
            return trimmed, vocabulary.columns(encoded, encoder.spellings) | parts

        for rows, coded in map_ahead(columns, encoder.encode_batches(_pages(connection))):
            insert_rows(connection, "review_tokens", review_key=rows["review_key"], **coded)
            if trimmed := rows.drop_null():
                insert_rows(connection, "trimmed_texts", review_key=trimmed[0], text=trimmed[1])
            done += len(rows)
            progress(f"Tokenizing ({done:,} reviews)")
        vocabulary.store(connection)
    connection.execute("drop table untokenized")
    return added


def _pages(connection: Connection) -> Iterator[pa.RecordBatch]:
    for first, last in connection.execute(_PAGES, [_PAGE_ROWS]).fetchall():
        rows = connection.sql(_PAGE, params={"first": first, "last": last}).to_arrow_table()
        yield from rows.combine_chunks().to_batches()


def _tokenize_products(
    connection: Connection, language: Language, entries: tagging.Entries
) -> None:
    query = "select distinct product from reviews where product is not null order by 1"
    products = connection.sql(query).to_arrow_table()["product"].combine_chunks()
    encoder = Encoder(language)
    codes = encoder.encode(products).codes
    terms = [language.term(language.normalize(typed), entries) for typed in encoder.spellings[1:]]
    rows = pc.list_parent_indices(codes).to_numpy()
    replace_rows(
        connection,
        "product_terms",
        product=products.take(rows),
        position=np.arange(len(rows)) - codes.offsets.to_numpy()[rows] + 1,
        term=pa.array(["", *terms]).take(codes.values),
    )
