"""Choose some of a database's reviews, and run the marts' SQL on them."""

from datetime import date
from difflib import get_close_matches
from typing import Any

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.errors import PolarityError
from polarity_rules.project import compiled

Row = dict[str, Any]

_MOST_SUGGESTIONS = 5


class Selection:
    """The scored reviews of one product or of all, from some day on. SQL calls them `chosen`."""

    def __init__(
        self, connection: Connection, product: str | None = None, since: date | None = None
    ) -> None:
        self.connection = connection
        self.since = since
        self.product = None
        if product is not None:
            self.product = self._known(
                product, "product", "select product as name from reviews", "--product-column"
            )
        connection.execute(
            """
            create or replace temp table chosen_keys as
            select review_key from reviews semi join review_scores using (review_key)
            where ($product is null or product = $product)
                and ($since is null or reviewed_at >= $since)
            """,
            {"product": self.product, "since": since},
        )
        connection.execute(
            "create or replace temp view chosen as "
            "from reviews semi join chosen_keys using (review_key)"
        )
        if since and not count(connection, "select count(*) from chosen"):
            raise PolarityError(f"No review is dated {since} or later. {self._latest()}")

    def attribute(self, name: str) -> str:
        """Give the kept column that a typed name stands for."""
        return self._known(name, "kept column", "from review_attributes", "--keep-column")

    def rows(self, query: str, **parameters: object) -> list[Row]:
        """Run a query."""
        return list(self.connection.sql(query, params=parameters).to_arrow_table().to_pylist())

    def _known(self, typed: str, kind: str, names_query: str, option: str) -> str:
        """Match a name exactly, or else regardless of case if that leaves only one."""
        found = self.rows(
            f"select name from ({names_query}) where name is not null "
            "group by name order by count(*) desc, name"
        )
        names: list[str] = [row["name"] for row in found]
        if typed in names:
            return typed
        alike = [name for name in names if name.casefold() == typed.casefold()]
        if len(alike) == 1:
            return alike[0]
        if not names:
            raise PolarityError(f"The reviews have no {kind}s. Load them with {option} NAME.")
        close = [name for name in names if typed.casefold() in name.casefold()]
        suggested = (close or get_close_matches(typed, names) or names)[:_MOST_SUGGESTIONS]
        raise PolarityError(f"There is no {kind} {typed!r}. Try {', '.join(map(repr, suggested))}.")

    def _latest(self) -> str:
        (row,) = self.rows(
            "select max(reviewed_at)::date as day from reviews "
            "where $product is null or product = $product",
            product=self.product,
        )
        return f"The latest is of {row['day']}." if row["day"] else "None has a date."


def over(model: str, **inputs: str) -> str:
    """Give a model's query, with other queries in place of some of the relations that it reads."""
    stand_ins = ", ".join(f"{name} as not materialized ({query})" for name, query in inputs.items())
    return f"with {stand_ins} from ({compiled.sql(model)})"
