"""The figures behind the findings, for every product that the reader can pick."""

from collections import Counter
from typing import Any

import pyarrow as pa

from polarity_rules.complaints.rises import rises
from polarity_rules.complaints.selection import Row, Selection, over
from polarity_rules.complaints.table import rise_table
from polarity_rules.complaints.wording import copies_note
from polarity_rules.masking import masked
from polarity_rules.output import printable
from polarity_rules.report.queries import set_limits, sql
from polarity_rules.report.rivals import ProductNames
from polarity_rules.stars import NEUTRAL

Columns = dict[str, list[Any]]

_MOST_THEMES, _MOST_COLUMNS = 1000, 4
_LONGEST_NAME = 100


class Figures:
    """Fills the temporary tables of sql/, and gives them as the page's script reads them."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self._connection, self._rows = (
            selection,
            selection.connection,
            selection.rows,
        )
        names = self._rows("select distinct product from reviews where product is not null")
        self.product_names = ProductNames(row["product"] for row in names)
        self._product_count = len(names) if selection.product is None else 1
        pooled = over(
            "product_themes", reviews="select * replace (null::text as product) from chosen"
        )
        self._connection.execute(f"create temp table pooled_themes as {pooled}")
        found = [
            {
                **rise,
                "mostly": rise["mostly"] and clipped(rise["mostly"]),
                "related": rise["related"] and self._theme_name(rise["related"]),
            }
            for rise in rises(selection)
        ]
        self._connection.register("found_rises", rise_table(found))

    def collect(self, most_products: int, most_values: int) -> dict[str, Any]:
        """Give the figures of the most reviewed products, and of their commonest kept values."""
        set_limits(
            self._connection,
            most_products=most_products,
            most_values=most_values,
            most_themes=_MOST_THEMES,
            most_columns=_MOST_COLUMNS,
            neutral_stars=NEUTRAL,
        )
        self._connection.execute(sql("scope"))
        self._connection.execute(sql("segments"))
        self._connection.execute(sql("rises"))
        self.themes = self._rows(
            "select theme_id as id, name, kind from page_themes order by theme"
        )
        self.names = [row["name"] for row in self._rows("from page_products order by product")]
        self._connection.register("rivalry", self._rivalry())
        self._connection.execute(sql("listed"))
        self.columns = self._rows(
            "select distinct on (kept) name, is_version from page_values order by kept"
        )

        counts, values = self._columns(sql("counts")), self._columns(sql("values"))
        values["value"] = list(map(self.shown_value, values["kept"], values["value"]))
        return {
            "themes": [{**theme, "name": self._theme_name(theme["name"])} for theme in self.themes],
            "columns": [{**column, "name": clipped(column["name"])} for column in self.columns],
            "products": _distinctly_named(self._rows(sql("products"))),
            "product_count": self._product_count,
            "others": self._others(counts),
            "listed": _with_copies(
                self._columns(
                    "select product, theme, reviews, lost, stars, copies from listed "
                    "order by product, kind, rank"
                )
            ),
            "rises": _with_copies(
                self._columns(
                    """
                select
                    product, owner, change_id as id, theme, status, started_on::text as started_on,
                    ended_on::text as ended_on, reviews, review_count, copies,
                    round(expected_reviews, 2) as expected, round(z, 2) as z, mostly, related
                from page_rises order by product, started_on desc, z desc, id
                """
                )
            ),
            "periods": self._columns(
                "select product, start::text as start, segment, reviews, rated, stars, negative "
                "from segments where start is not null order by segment"
            ),
            "values": values,
            "counts": counts,
        }

    def shown_value(self, column: int, value: str) -> str:
        """Give a kept value as the page shows it. A long version is nobody's phone number."""
        return printable(value if self.columns[column]["is_version"] else masked(value))

    def _columns(self, query: str) -> Columns:
        return dict(self._connection.sql(query).to_arrow_table().to_pydict())

    def _rivalry(self) -> pa.Table:
        """Give the products for which a theme of praise is named after another product."""
        pairs = [
            {"product": product, "theme": number}
            for number, theme in enumerate(self.themes)
            if theme["kind"] == "praise" and self.product_names.has_rival(theme["name"], None)
            for product, name in enumerate(self.names)
            if self.product_names.has_rival(theme["name"], name)
        ]
        return pa.Table.from_pylist(pairs, pa.schema({"product": pa.int32(), "theme": pa.int32()}))

    def _theme_name(self, name: str) -> str:
        # Themes are shared, so one may be named in the words of another product's customers.
        if self._selection.product is not None:
            name = self.product_names.without_rivals(name, self._selection.product)
        return clipped(masked(name))

    def _others(self, counts: Columns) -> Row | None:
        """For a page of one product, give the totals of the rest, and add theirs to `counts`."""
        (others,) = self._rows(
            """
            select 0 as segment, count(*) as reviews, count(stars) as rated, avg(stars) as stars
            from reviews semi join review_scores using (review_key)
            where $product is not null and product is distinct from $product
            """,
            product=self._selection.product,
        )
        if not others["reviews"]:
            return None
        theirs = self._columns(
            """
            select 0 as segment, theme, count(*) as reviews
            from review_themes inner join page_themes using (theme_id)
            anti join page_reviews using (review_key)
            group by theme order by theme
            """
        )
        for name, values in theirs.items():
            counts[name] += values
        return others


def clipped(text: str, size: int = _LONGEST_NAME) -> str:
    """Give a name on one line, and no longer than a size."""
    return printable(text if len(text) <= size else f"{text[: size - 1]}…")


def _distinctly_named(products: list[Row]) -> list[Row]:
    """Clip the names. They go into the address, so those that are then alike get a number."""
    seen: Counter[str] = Counter()
    for product in products:
        if product["name"] is not None:
            seen[name := clipped(product["name"])] += 1
            product["name"] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return products


def _with_copies(table: Columns) -> Columns:
    """Keep the counts of copies only where they are worth a remark."""
    table["copies"] = [
        copies if copies_note({"copies": copies, "reviews": reviews}) else 0
        for copies, reviews in zip(table["copies"], table["reviews"], strict=True)
    ]
    return table
