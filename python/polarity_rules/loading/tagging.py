"""Tag the vocabulary from the lexicon, and store the word lists."""

from collections.abc import Iterator, Sequence
from functools import partial

import pyarrow as pa

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.languages import Language
from polarity_rules.lexicons import Entry, Lexicon, read_lexicon
from polarity_rules.tokenizing.scanner import whole_word

Entries = dict[str, Entry]


def read(spec: str, language: Language, encoding: str | None = None) -> Lexicon:
    """Read a lexicon, keeping the entries that are one whole token in this language."""
    return read_lexicon(spec, partial(whole_word, language=language), encoding)


def store_entries(connection: Connection, entries: Entries, language: Language) -> None:
    """Store a lexicon's entries, and the language's word lists spelt to agree with them."""
    replace_rows(
        connection,
        "lexicon",
        word=list(entries),
        term=[language.term(word, entries) for word in entries],
        value=[entry.value for entry in entries.values()],
        sense=[entry.sense for entry in entries.values()],
    )
    listed = sorted(
        {
            (" ".join(language.term(word, entries) for word in phrase.split()), role)
            for phrase, role in language.influencers
        }
    )
    replace_rows(
        connection,
        "influencers",
        phrase=[row[0] for row in listed],
        role=[row[1] for row in listed],
    )


def stored_entries(connection: Connection) -> Entries:
    """Give the stored lexicon."""
    rows = connection.execute("select word, value, sense from lexicon order by word").fetchall()
    return {word: Entry(value, sense) for word, value, sense in rows}


def stored_words(connection: Connection) -> list[str]:
    """Give the stored vocabulary in the order of its codes."""
    words = connection.sql("select word from vocabulary order by code").to_arrow_table()
    return list(words["word"].to_pylist())


def look_up(
    words: Sequence[str], terms: Sequence[str], entries: Entries, language: Language
) -> Iterator[Entry | None]:
    """Give the lexicon entry that makes each word a clue, if there is one."""
    return map(entries.get, terms if language.has_clitics else words)


def tag(
    words: Sequence[str], entries: Entries, language: Language, first_code: int = 1
) -> dict[str, pa.Array]:
    """Give the columns of the `vocabulary` source for words in the order of their codes."""
    terms = [language.term(word, entries) for word in words]
    found = look_up(words, terms, entries, language)
    priors = [entry and ("positive" if entry.value > 0 else "negative") for entry in found]
    return {
        "code": pa.array(range(first_code, first_code + len(words)), pa.int32()),
        "word": pa.array(words, pa.string()),
        "term": pa.array(terms, pa.string()),
        "prior_polarity": pa.array(priors, pa.string()),
    }
