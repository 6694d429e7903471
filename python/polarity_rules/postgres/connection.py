"""One transaction on a server, whose faults each take one line."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pyarrow as pa

from polarity_rules.errors import PolarityError
from polarity_rules.postgres.address import Address

if TYPE_CHECKING:
    from adbc_driver_manager.dbapi import Cursor

CONNECT_SECONDS = 10
# What the driver says around the server's own words.
_WRAPPING = re.compile(
    r"^.*?(?:ERROR|FATAL): +|^.*? failed: |^[A-Z_]+: (?:\[libpq] )?(?:Failed to connect: )?"
)


@contextmanager
def transaction(address: Address, purpose: str) -> Iterator["Cursor"]:
    """Give a cursor, and commit if the block succeeds."""
    try:
        from adbc_driver_postgresql import dbapi
    except ImportError:
        raise PolarityError(
            "PostgreSQL needs its driver: in the clone, pip install '.[postgres]'"
        ) from None
    url = address.url
    if "connect_timeout=" not in url and "PGCONNECT_TIMEOUT" not in os.environ:
        url += f"{'&' if '?' in url else '?'}connect_timeout={CONNECT_SECONDS}"
    try:
        with dbapi.connect(url) as connection, connection.cursor() as cursor:
            cursor.execute("set client_encoding = 'UTF8'")
            yield cursor
            connection.commit()
    except (dbapi.Error, pa.ArrowException, OSError) as error:
        cause = _WRAPPING.sub("", str(error).partition("\n")[0], count=1).rstrip(". ")
        if "password authentication failed" not in cause:
            for secret in address.secrets:
                cause = re.sub(rf'(?<=["\']){re.escape(secret)}(?=["\'])', "...", cause)
        raise PolarityError(f"Cannot {purpose} {address}: {cause}. Nothing was changed.") from None


def literal(text: str) -> str:
    """Quote a text for a statement that takes no parameters."""
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"
