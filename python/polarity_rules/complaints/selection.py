"""Choose some of a database's reviews, and run the marts' SQL on them."""

from datetime import date
from difflib import get_close_matches
from typing import Any

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count
from polarity_rules.errors import PolarityError
from polarity_rules.project import compiled
from polarity_rules.stars import star_sign

Row = dict[str, Any]

_MOST_SUGGESTIONS = 5


class Selection:
    """The scored reviews of one product or of all, between two days. SQL calls them `chosen`."""

    def __init__(
        self,
        connection: Connection,
        product: str | None = None,
        since: date | None = None,
        until: date | None = None,
    ) -> None:
        if since and until and since > until:
            raise PolarityError(f"--since {since} is after --until {until}.")
        self.connection = connection
        self.since, self.until = since, until
        self.product = None if product is None else self.named_product(product)
        connection.execute(
            f"""
            create or replace temp table chosen_keys as
            select
                review_key,
                coalesce({star_sign("reviews.stars")} < 0, label = 'negative') as is_unhappy
            from reviews inner join (select review_key, label from review_scores) using (review_key)
            where ($product is null or product = $product)
                and ($since is null or reviewed_at >= $since)
                and ($until is null or reviewed_at::date <= $until)
            """,
            {"product": self.product, "since": since, "until": until},
        )
        connection.execute(
            "create or replace temp view chosen as "
            "from reviews semi join chosen_keys using (review_key)"
        )
        if (since or until) and not count(connection, "select count(*) from chosen"):
            raise PolarityError(f"There is no review {self.period()}. {self._dates()}")

    def period(self) -> str:
        """Give the chosen days in words, or nothing if all are chosen."""
        if self.since and self.until:
            return f"from {self.since} to {self.until}"
        return f"since {self.since}" if self.since else f"until {self.until}" if self.until else ""

    def named_product(self, name: str) -> str:
        """Give the product that a typed name stands for."""
        hint = "The reviews have no products. Load them with --product-column NAME."
        return self._known(name, "product", "select product as name from reviews", hint)

    def attribute(self, name: str) -> str:
        """Give the kept column that a typed name stands for."""
        hint = "The reviews have no kept columns. Load them with --keep-column NAME."
        return self._known(name, "kept column", "from review_attributes", hint)

    def value(self, attribute: str, value: str) -> str:
        """Give the value of a kept column that a typed one stands for."""
        values = (
            "select value as name from review_attributes semi join chosen_keys using (review_key) "
            "where review_attributes.name = $attribute"
        )
        hint = f"None of these reviews has a value of {attribute}."
        return self._known(value, attribute, values, hint, attribute=attribute)

    def rows(self, query: str, **parameters: object) -> list[Row]:
        """Run a query."""
        return list(self.connection.sql(query, params=parameters).to_arrow_table().to_pylist())

    def _known(
        self, typed: str, kind: str, names_query: str, if_none: str, **parameters: str
    ) -> str:
        """Match a name exactly, or else regardless of case if that leaves only one."""
        found = self.rows(
            f"select name from ({names_query}) where name is not null "
            "group by name order by count(*) desc, name",
            **parameters,
        )
        names: list[str] = [row["name"] for row in found]
        if typed in names:
            return typed
        alike = [name for name in names if name.casefold() == typed.casefold()]
        if len(alike) == 1:
            return alike[0]
        if not names:
            raise PolarityError(if_none)
        close = [name for name in names if typed.casefold() in name.casefold()]
        suggested = (close or get_close_matches(typed, names) or names)[:_MOST_SUGGESTIONS]
        raise PolarityError(f"There is no {kind} {typed!r}. Try {', '.join(map(repr, suggested))}.")

    def _dates(self) -> str:
        (row,) = self.rows(
            "select min(reviewed_at)::date as first, max(reviewed_at)::date as last from reviews "
            "where $product is null or product = $product",
            product=self.product,
        )
        if row["last"] is None:
            return "None has a date."
        return f"The latest is of {row['last']}, and the first of {row['first']}."


def over(model: str, **inputs: str) -> str:
    """Give a model's query, with other queries in place of some of the relations that it reads."""
    stand_ins = ", ".join(f"{name} as not materialized ({query})" for name, query in inputs.items())
    return f"with {stand_ins} from ({compiled.sql(model)})"


def by_attribute(model: str, **inputs: str) -> str:
    """Give a model's query for the kept column `$attribute`, which may be one that names people."""
    return over(
        model,
        review_attributes="from review_attributes where name = $attribute",
        identifying_columns="from identifying_columns where false",
        **inputs,
    )
