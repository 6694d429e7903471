"""A server's URL, in a form that cannot show its password."""

import re
from pathlib import Path
from typing import Self
from urllib.parse import quote, unquote

from polarity_rules.errors import PolarityError

SCHEME = re.compile(r"(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
_PARAMETERS = re.compile(r"\?(?=[a-z_]+=)")
_NEXT_PARAMETER = re.compile(r"&(?=[a-z_]+=)")


class Address(str):
    """As a string, it is the user, server and database alone. Only `url` has the rest.

    libpq quotes the parts of a URL that it cannot read, so a password is escaped before it sees it.
    """

    url: str
    secrets: list[str]

    def __new__(cls, typed: str) -> Self:
        if not (scheme := SCHEME.match(typed)):
            raise PolarityError("A server's address starts with postgresql://.")
        start, *query = _PARAMETERS.split(typed[scheme.end() :], maxsplit=1)
        login, _, place = start.rpartition("@")  # A password may hold a bare @, / or ?.
        user, _, password = login.partition(":")
        pairs = (pair.partition("=") for part in query for pair in _NEXT_PARAMETER.split(part))
        parameters = {"password": password} | {name: value for name, _, value in pairs}
        if re.search(r"[?&=]|:(?!\d*(?:[/,]|$))", re.sub(r"\[.*?]", "", place), re.I):
            raise PolarityError(
                "That is not a server's address; write postgresql://USER@HOST:PORT/DATABASE, "
                "and put the password in PGPASSWORD."
            )
        self = super().__new__(cls, f"postgresql://{_escaped(user)}{'@' * bool(user)}{place}")
        given = (f"{name}={_escaped(value)}" for name, value in parameters.items() if value)
        self.url = f"{self}?{'&'.join(given)}".rstrip("?")
        self.secrets = [
            unquote(value) for name, value in parameters.items() if "password" in name and value
        ]
        return self

    @property
    def name(self) -> str:
        """What a summary calls it."""
        return str(self)


Origin = Path | Address
"""Where reviews come from."""


def _escaped(typed: str) -> str:
    return quote(unquote(typed, errors="surrogateescape"), safe="", errors="surrogateescape")
