"""Do for texts that are only scored what the loader does for those that are stored."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polarity_rules.languages import Language
from polarity_rules.loading import tagging
from polarity_rules.tokenizing.encoder import Encoder, lists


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
        self._encoder = Encoder(language)
        self._vocabulary: list[pa.Table] = []
        self._spellings = pa.array([""])

    def make(self, batch: pa.RecordBatch) -> Sources:
        """Give the sources for the `text` column. A text's key and id are its place in it."""
        encoded = self._encoder.encode(batch["text"])
        self._tag(self._encoder.spellings[len(self._spellings) :])
        keys = np.arange(len(batch))
        stars = pa.nulls(len(keys), pa.int32())
        codes = encoded.codes
        parents = pc.list_parent_indices(codes).to_numpy()
        counts = encoded.token_counts.to_numpy()
        is_token = np.arange(len(parents)) < (codes.offsets.to_numpy()[:-1] + counts)[parents]
        words = lists(np.append(0, counts.cumsum()), codes.values.to_numpy()[is_token])
        tokens = pa.table(
            {"review_key": keys, "tokens": words, "terms": codes, "breaks": encoded.breaks}
        )
        tables = {
            "reviews": pa.table({"review_key": keys, "review_id": keys, "stars": stars}),
            # DuckDB gives each thread a batch at a time.
            "review_tokens": pa.Table.from_batches(tokens.to_batches(2048), tokens.schema),
            "vocabulary": pa.concat_tables(self._vocabulary),
        }
        return Sources(batch, tables, self._spellings)

    def _tag(self, typed: list[str]) -> None:
        normalize = self._language.normalize
        words = [normalize(token) for token in typed]
        terms = [self._language.term(word, self._entries) for word in words]
        found = tagging.look_up(words, terms, self._entries, self._language)
        priors = [each and ("positive" if each.value > 0 else "negative") for each in found]
        texts = {"word": words, "term": terms, "prior_polarity": priors}
        tagged = pa.table(
            {
                "code": np.arange(len(words), dtype=np.int32) + len(self._spellings),
                **{name: pa.array(each, pa.string()) for name, each in texts.items()},
            }
        )
        self._vocabulary.append(tagged.filter(pc.is_in(tagged["term"], self._known_terms)))
        self._spellings = pa.concat_arrays([self._spellings, pa.array(typed, pa.string())])
