"""What the page says about all the reviews, and about each product that the reader can pick."""

from collections import defaultdict
from dataclasses import dataclass, field

from polarity_rules.complaints.findings import Group, groups, rises
from polarity_rules.complaints.selection import Row, Selection
from polarity_rules.report.trend import trend

_PICKED_PRODUCTS, _COMPARED_PRODUCTS = 50, 500
_COMPLAINTS, _PRAISE, _RISES = 15, 6, 6
_ATTRIBUTES, _VALUES = 4, 8
_NAMED_COMPLAINTS, _COMPARED_ASPECTS, _DIFFERENCES = 3, 6, 6
# Each product's rows share the quotes that the page has room for.
_ROW_QUOTES, _PAGE_QUOTES = 25, 8000
# About one in a thousand differences this large is chance.
_CLEAR_Z = 3


@dataclass
class View:
    """One choice of the product picker."""

    group: Group
    sentiment: Row
    trend: Row | None
    rises: list[Row] = field(default_factory=list)
    attributes: dict[str, list[Group]] = field(default_factory=dict)
    differences: list[Row] = field(default_factory=list)
    """For one product, rows of `aspect_comparisons`."""
    products: list[Row] = field(default_factory=list)
    """For all products, rows of `product_sentiment` with their `complaints` by aspect."""


def views(selection: Selection) -> list[View]:
    """Give the view of all the chosen reviews, then those of the leading products if several."""
    product_count = len(
        selection.rows("select distinct product from chosen limit $n", n=_PICKED_PRODUCTS)
    )
    (whole,) = _views(selection, 0, _ROW_QUOTES) or [_view(selection, Group(None, None, 0, None))]
    if product_count < 2:
        named = selection.rows("select product from chosen limit 1")
        whole.group.product = named[0]["product"] if named else None
        whole.differences = _differences(selection, whole.group.product)
        return [whole]
    whole.products = _products(selection, whole.group.complaints[:_COMPARED_ASPECTS])
    for row in whole.group.complaints:
        row["mostly"] = _mostly(selection, row)
    quotes = min(_ROW_QUOTES, _PAGE_QUOTES // (product_count * (_COMPLAINTS + _PRAISE)))
    return [whole, *_views(selection, _PICKED_PRODUCTS, quotes)]


def _views(selection: Selection, products: int, quotes: int) -> list[View]:
    found = {
        group.product: _view(selection, group)
        for group in groups(
            selection, products=products, complaints=_COMPLAINTS, praise=_PRAISE, quotes=quotes
        )
    }
    if not found:
        return []
    for rise in rises(
        selection, products=list(found) if products else None, limit=_RISES, quotes=quotes
    ):
        found[rise["product"] if products else None].rises.append(rise)
    # A column whose values hardly repeat, such as the author's name, would split nothing.
    for attribute in selection.rows(
        """
        select name from review_attributes semi join chosen_keys using (review_key)
        group by name having count(distinct value) between 2 and count(*) / 5
        order by count(*) desc, name limit $n
        """,
        n=_ATTRIBUTES,
    ):
        for group in groups(
            selection,
            products=products,
            attribute=attribute["name"],
            values=_VALUES,
            complaints=_NAMED_COMPLAINTS,
        ):
            if group.product in found:
                found[group.product].attributes.setdefault(attribute["name"], []).append(group)
    return list(found.values())


def _view(selection: Selection, group: Group) -> View:
    (sentiment,) = selection.rows(
        """
        select
            count(*) filter (where label = 'negative') as negative_texts,
            count(*) filter (where is_mixed) as mixed_texts,
            min(reviewed_at)::date as first_day,
            max(reviewed_at)::date as last_day
        from chosen inner join review_scores using (review_key)
        where $product is null or product = $product
        """,
        product=group.product,
    )
    return View(
        group,
        sentiment,
        trend(selection, group.product),
        differences=_differences(selection, group.product),
    )


def _differences(selection: Selection, product: str | None) -> list[Row]:
    """Give the clearest differences, in aspects on which the product's own reviews have a say."""
    return selection.rows(
        """
        from aspect_comparisons
        where product = $product and abs(complaint_z) >= $z and complaints + praises > 0
        qualify row_number() over (
            partition by complaint_z > 0 order by abs(complaint_z) desc, aspect
        ) <= $n
        order by abs(complaint_z) desc, aspect
        """,
        product=product,
        z=_CLEAR_Z,
        n=_DIFFERENCES,
    )


def _mostly(selection: Selection, complaint: Row) -> str | None:
    """Give the product that has most of an aspect's complaints, if one does."""
    found = selection.rows(
        "select product from product_aspects where aspect = $aspect and 2 * complaints > $all",
        aspect=complaint["aspect"],
        all=complaint["complaints"],
    )
    return found[0]["product"] if found else None


def _products(selection: Selection, compared: list[Row]) -> list[Row]:
    products = selection.rows(
        """
        select *, count(*) over () as total from product_sentiment
        left join (
            select product, min_by(aspect, rank, $named) as costliest from product_aspects
            where complaints > 0 and rank <= $named group by product
        ) using (product)
        order by review_count desc, product limit $n
        """,
        named=_NAMED_COMPLAINTS,
        n=_COMPARED_PRODUCTS,
    )
    aspects = [row["aspect"] for row in compared]
    counts: dict[str, dict[str, int]] = defaultdict(lambda: dict.fromkeys(aspects, 0))
    for row in selection.rows("from product_aspects where aspect in $aspects", aspects=aspects):
        counts[row["product"]][row["aspect"]] = row["complaints"]
    return [{**product, "complaints": counts[product["product"]]} for product in products]
