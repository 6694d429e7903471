"""Store the word lists that guide the search for aspects."""

import re
import tomllib
from collections.abc import Iterable
from unicodedata import normalize

import stopwordsiso

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.languages import Language, get_language
from polarity_rules.languages.base import JOINER, LISTS
from polarity_rules.loading.tagging import Entries

# These roles take in a word's inflections.
_STEMMED = ("thing", "empty", "stop")
_ACCENT = re.compile("[\u0300-\u036f]")


def store(
    connection: Connection, language: Language, others: Iterable[str], entries: Entries
) -> None:
    """Store the lists of a database's language and of the others in its texts."""
    lists = tomllib.loads((LISTS / "aspects.toml").read_text("utf-8"))
    rows: set[tuple[str, str | None, str]] = set()

    def add(words: Iterable[str], role: str, *, is_stemmed: bool = False) -> None:
        for word in words:
            if language.split_letters and len(word) == 1:
                # A lone syllable starts many a word, and says something only as a particle.
                if role == "predicate":
                    rows.add((JOINER + word, None, role))
                continue
            term = language.term(language.normalize(word), entries)
            rows.add((term, language.snowball(term) if is_stemmed else None, role))
            # People leave accents off, most of all from the words that they type most.
            if (bare := _ACCENT.sub("", normalize("NFD", term.replace("ı", "i")))).isascii():
                rows.add((bare, None, role))

    own_code = language.code.partition("-")[0]
    for code in {own_code, *others}:
        is_own = code == own_code
        own = {role: set(words.split()) for role, words in lists.get(code, {}).items()}
        for role, words in own.items():
            if is_own or role in _STEMMED:
                add(words, role, is_stemmed=is_own and role in _STEMMED)
        # stopwordsiso's lists are of common words, some of which are nouns.
        common = stopwordsiso.stopwords(code) - own.get("thing", set())
        add(get_language(code).phrases("function") or common, "stop")
        if is_own and "predicate" not in own:
            add(common, "predicate")
    terms, stems, roles = zip(*sorted(rows, key=str), strict=True) if rows else ((), (), ())
    replace_rows(connection, "aspect_lists", term=terms, stem=stems, role=roles)
