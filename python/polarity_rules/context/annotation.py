"""Tokenize and tag the stored sentences: all that the feature models cannot do in SQL."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.database.settings import read_settings
from polarity_rules.languages import get_language
from polarity_rules.languages.detection import unseen_language_notes
from polarity_rules.loading import tagging
from polarity_rules.tokenizing.scanner import Break, scan

_COLUMNS = (
    *("sentence_key", "position", "span_start", "span_end", "break_before", "word"),
    *("term", "stem", "sense", "lexicon_value", "has_connector", "part_of_speech", "is_entity"),
)


class Annotator:
    """Fills `context_tokens` by a database's language and lexicon."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._language = get_language(read_settings(connection)["language"])
        self._entries = tagging.stored_entries(connection)
        self._about = cache(self._look_up)

    def annotate(self) -> None:
        """Replace the tokens with those of `context_sentences`."""
        texts = self._connection.execute("select sentence_key, text from context_sentences")
        rows = [(key, *token) for key, text in texts.fetchall() for token in self._tokens(text)]
        columns = {name: [row[place] for row in rows] for place, name in enumerate(_COLUMNS)}
        replace_rows(self._connection, "context_tokens", **columns)

    def language_notes(self, texts: Sequence[str]) -> list[str]:
        """Warn of texts in another script than the database's language has."""
        return unseen_language_notes(self._language.code, texts)

    def _tokens(self, text: str) -> Iterator[tuple[object, ...]]:
        tokens, _ = scan(text, self._language)
        starts = [i for i, token in enumerate(tokens) if token.break_before is Break.SENTENCE]
        for first, last in pairwise([*starts, len(tokens)]):
            sentence = tokens[first:last]
            typed = [text[token.start : token.end] for token in sentence]
            tags, names = self._language.parts_of_speech(typed), self._language.entities(typed)
            for i, (word, start, end, before) in enumerate(sentence):
                position = first + i + 1
                yield position, start, end, int(before), word, *self._about(word), tags[i], names[i]

    def _look_up(self, word: str) -> tuple[str, str, str | None, float | None, bool]:
        language = self._language
        term = language.term(word, self._entries)
        (entry,) = tagging.look_up([word], [term], self._entries, language)
        value, sense = entry or (None, None)
        return term, language.stem(term), sense, value, language.has_connector(word, term)
