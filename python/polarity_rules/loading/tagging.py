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


def store_entries(connection: Connection, entries: Entries, language: Language) -> bool:
    """Store a lexicon's entries, and the word lists spelt to agree. Say if either has changed."""
    listed = sorted(
        {
            (" ".join(language.term(word, entries) for word in phrase.split()), role)
            for phrase, role in language.influencers
        }
    )
    stored = connection.execute("select phrase, role from influencers").fetchall()
    if listed == sorted(stored) and entries == stored_entries(connection):
        return False
    replace_rows(
        connection,
        "lexicon",
        word=list(entries),
        term=[language.term(word, entries) for word in entries],
        value=[entry.value for entry in entries.values()],
        sense=[entry.sense for entry in entries.values()],
    )
    replace_rows(
        connection,
        "influencers",
        phrase=[row[0] for row in listed],
        role=[row[1] for row in listed],
    )
    return True


def stored_entries(connection: Connection) -> Entries:
    """Give the stored lexicon."""
    rows = connection.execute("select word, value, sense from lexicon order by word").fetchall()
    return {word: Entry(value, sense) for word, value, sense in rows}


def look_up(
    words: Sequence[str], terms: Sequence[str], entries: Entries, language: Language
) -> Iterator[Entry | None]:
    """Give the lexicon entry that makes each word a clue, if there is one."""
    return map(entries.get, terms if language.has_clitics else words)


def tag(
    words: Sequence[str], terms: Sequence[str], entries: Entries, language: Language
) -> dict[str, pa.Array]:
    """Give the columns of `vocabulary` that describe words and their terms."""
    found = look_up(words, terms, entries, language)
    columns = {
        "prior_polarity": (
            each and ("positive" if each.value > 0 else "negative") for each in found
        ),
        "part_of_speech": map(partial(_part_of_speech, language), words, terms),
        "stem": map(language.snowball, terms),
    }
    return {name: pa.array(list(values), pa.string()) for name, values in columns.items()}


def _part_of_speech(language: Language, word: str, term: str) -> str | None:
    if not word.isalpha() and any(map(str.isdigit, word)):
        return "number"
    return language.part_of_speech(word, term) if word[0].isalpha() else None
