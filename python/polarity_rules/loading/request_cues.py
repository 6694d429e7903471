"""Store the cues by which a request is known, spelt as the models spell their terms."""

import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.languages import Language
from polarity_rules.languages.base import LISTS
from polarity_rules.loading.tagging import Entries
from polarity_rules.tokenizing.scanner import scan

# The most terms that coded_cues matches.
_LONGEST = 4


def store(
    connection: Connection, language: Language, others: Iterable[str], entries: Entries
) -> None:
    """Store the cues of a database's language and of the others in its texts."""
    lists = tomllib.loads((LISTS / "requests.toml").read_text("utf-8"))

    @cache
    def spelt(word: str) -> list[str]:
        tokens = scan(word, language)[0]
        return [language.term(token.word, entries) for token in tokens] or [word]

    def phrases(line: str) -> Iterator[str]:
        for words in product(*(slot.split("|") for slot in line.split())):
            terms = [term for word in words for term in spelt(word)]
            if 0 < len(terms) - terms.count("^") <= _LONGEST:
                yield " ".join(terms)

    roles = {
        phrase: role
        for code in sorted({language.code, *others})
        for role, lines in lists.get(code, {}).items()
        for line in lines.splitlines()
        for phrase in phrases(line)
    }
    replace_rows(connection, "request_cues", phrase=list(roles), role=list(roles.values()))
