"""Tokenize and tag sentences: all that the feature models cannot do in SQL."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import get_language
from polarity_rules.loading import tagging
from polarity_rules.tokenizing.detection import unseen_language_notes
from polarity_rules.tokenizing.scanner import Break, scan

_ABOUT_A_WORD = pa.struct(
    {
        **dict.fromkeys(("word", "term", "stem", "sense"), pa.string()),
        "lexicon_value": pa.float64(),
        "has_connector": pa.bool_(),
    }
)


class Annotator:
    """Makes the rows of `context_tokens` by a database's language and lexicon."""

    def __init__(self, connection: Connection) -> None:
        self._language = get_language(read_settings(connection)["language"])
        self._entries = tagging.stored_entries(connection)
        self._about = cache(self._look_up)

    def annotate(self, texts: Iterable[tuple[int, str]]) -> dict[str, object]:
        """Give the columns for texts with their keys."""
        columns: list[list[object]] = [[] for _ in range(8)]
        keys, positions, starts, ends, breaks, words, tags, names = columns
        for key, text in texts:
            tokens, _ = scan(text, self._language)
            keys += [key] * len(tokens)
            positions += range(1, len(tokens) + 1)
            starts += [token.start for token in tokens]
            ends += [token.end for token in tokens]
            breaks += [token.break_before for token in tokens]
            words += [token.word for token in tokens]
            typed = [text[token.start : token.end] for token in tokens]
            firsts = [i for i, token in enumerate(tokens) if token.break_before is Break.SENTENCE]
            for first, last in pairwise([*firsts, len(tokens)]):
                tags += self._language.parts_of_speech(typed[first:last])
                names += self._language.entities(typed[first:last])
        coded = pa.array(words, pa.string()).dictionary_encode()
        about = pa.array(map(self._about, coded.dictionary.to_pylist()), _ABOUT_A_WORD)
        return {
            **dict(zip(_ABOUT_A_WORD.names, about.take(coded.indices).flatten(), strict=True)),
            "sentence_key": keys,
            "position": positions,
            "span_start": starts,
            "span_end": ends,
            "break_before": pa.array(breaks, pa.int32()),
            "part_of_speech": tags,
            "is_entity": names,
        }

    def language_notes(self, texts: Sequence[str]) -> list[str]:
        """Warn of texts in another script than the database's language has."""
        return unseen_language_notes(self._language.code, texts)

    def _look_up(self, word: str) -> tuple[str, str, str, str | None, float | None, bool]:
        language = self._language
        term = language.term(word, self._entries)
        (entry,) = tagging.look_up([word], [term], self._entries, language)
        value, sense = entry or (None, None)
        return word, term, language.stem(term), sense, value, language.has_connector(word, term)
