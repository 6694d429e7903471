"""Find the kept columns that identify people, and who wrote each review."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow.compute as pc

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import replace_rows
from polarity_rules.languages.names import is_given_name, unaccented
from polarity_rules.loading.scripts import script
from polarity_rules.masking import masked_all
from polarity_rules.reading.reviews import hashed_author

# A column identifies people if this share of its different values is personal data, or if this
# share starts with a given name. Some towns and products do.
_LEAST_PERSONAL, _LEAST_NAMED = 0.05, 0.4
_SAMPLES = """
    select name, count(*), min_by(left(value, 200), md5(value), 500)
    from (select distinct name, value from review_attributes)
    group by name
    order by count(*) desc, name
"""


def find_people(connection: Connection) -> None:
    """Fill `identifying_columns` and `review_authors` from the stored reviews."""
    identifying, by_address, by_name = [], [], []
    rows = connection.sql(_SAMPLES).to_arrow_table()
    for name, sample in zip(rows["name"].to_pylist(), rows.column(2), strict=True):
        values, whose = sample.values, _whose(name)
        personal = values.filter(pc.not_equal(values, masked_all(values)))
        firsts = pc.list_element(pc.utf8_split_whitespace(pc.utf8_lower(values)), 0).to_pylist()
        has_names = sum(map(is_given_name, firsts)) >= _LEAST_NAMED * len(values)
        if whose or has_names or len(personal) >= _LEAST_PERSONAL * len(values):
            identifying.append(name)
        if whose != "other" and 2 * pc.match_substring(personal, "@").true_count > len(values):
            by_address.append(name)
        elif whose == "writer":
            by_name.append(name)
    replace_rows(connection, "identifying_columns", name=identifying)
    nobody = {case(name) for name in _lists()["nobody"] for case in (str, str.lower, str.upper)}
    connection.execute("set variable author_columns = ?::text[]", [by_address + by_name])
    connection.execute("set variable nobody = ?", [[*nobody, *map(hashed_author, nobody)]])
    connection.execute(script("authors"))


def _whose(name: str) -> str | None:
    """Tell by its name whether a column identifies the `writer`, an `other` person, or nobody."""
    # The end of a nested name may be enough: ticket.requester.email.
    parts = unaccented(name.casefold()).split(".")
    for first in range(max(1, len(parts) - 1)):
        core = "".join(filter(str.isalpha, "".join(parts[first:])))
        for whose, pattern in _patterns().items():
            if pattern.fullmatch(core):
                return whose
    return None


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    writer, other, personal, key = (
        "(?:{})".format("|".join(unaccented(_lists()[part]).split()))
        for part in ("writer", "other", "personal", "key")
    )

    def naming(person: str) -> str:
        mark = f"(?:{personal}|{key})"
        return f"(?:reviews?|ticket|order)?{person}s?{mark}?|{mark}(?:of|de|du|del|do)?{person}"

    return {
        "writer": re.compile(f"{naming(writer)}|{personal}"),
        "other": re.compile(f"{naming(other)}|.*{other}{personal}"),
    }


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("people.toml").read_text("utf-8"))
