"""Do for texts that are only scored what the loader does for those that are stored."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages import Language
from polarity_rules.loading import tagging
from polarity_rules.tokenizing.encoder import Encoder


class Sources(NamedTuple):
    """A batch, the dbt sources that stand for its texts, and the tokens as typed, by code."""

    batch: pa.RecordBatch
    tables: dict[str, pa.Table]
    spellings: pa.Array


class SourceMaker:
    """Tokenizes and tags batch after batch. Only `known_terms` enter the vocabulary."""

    def __init__(self, language: Language, entries: tagging.Entries, known_terms: pa.Array) -> None:
        self._language, self._entries, self._known_terms = language, entries, known_terms
        # Codes stand for tokens as typed, so that explanations can show them so.
        self._encoder = Encoder(lambda typed: typed if language.normalize(typed) else "")
        self._vocabulary: list[pa.Table] = []
        self._spellings = pa.array([""])

    def make(self, batch: pa.RecordBatch) -> Sources:
        """Give the sources for the `text` column. A text's key and id are its place in it."""
        encoded = self._encoder.encode(batch["text"])
        self._tag(self._encoder.words[len(self._spellings) - 1 :])
        keys = np.arange(len(batch))
        stars = pa.nulls(len(keys), pa.int32())
        tokens = pa.table({"review_key": keys, "stars": stars, **encoded._asdict()})
        tables = {
            "reviews": pa.table({"review_key": keys, "review_id": keys}),
            # DuckDB gives each thread a batch at a time.
            "review_tokens": pa.Table.from_batches(tokens.to_batches(2048), tokens.schema),
            "vocabulary": pa.concat_tables(self._vocabulary),
        }
        return Sources(batch, tables, self._spellings)

    def _tag(self, typed: list[str]) -> None:
        normalize = self._language.normalize
        words = [normalize(token) if token[0].isalnum() else token for token in typed]
        tagged = pa.table(tagging.tag(words, self._entries, self._language, len(self._spellings)))
        self._vocabulary.append(tagged.filter(pc.is_in(tagged["term"], self._known_terms)))
        self._spellings = pa.concat_arrays([self._spellings, pa.array(typed, pa.string())])
