"""Where two products, or two values of a kept column, really differ."""

from dataclasses import dataclass

from polarity_rules.complaints.findings import LISTED_REVIEWS, SEGMENTS
from polarity_rules.complaints.quotes import add_quotes
from polarity_rules.complaints.selection import Row, Selection, over
from polarity_rules.errors import PolarityError


@dataclass
class Side:
    """One of the two groups of reviews."""

    name: str
    review_count: int
    average_stars: float | None


@dataclass
class Comparison:
    """Two groups of reviews, and the themes in which they differ."""

    a: Side
    b: Side
    products: list[str]
    """The products whose reviews were compared."""
    differences: list[Row]
    """Rows of `theme_differences`, surest first, with `quotes` from the side that has more."""


def compare(selection: Selection, a: str, b: str, attribute: str | None = None) -> Comparison:
    """Compare two products, or two values of a kept column, by their names as typed."""
    names = [
        selection.named_product(name) if attribute is None else selection.value(attribute, name)
        for name in (a, b)
    ]
    if names[0] == names[1]:
        raise PolarityError(f"Both sides are {names[0]!r}. Name two that differ.")
    # One app's version 2.0 is not another's, so products that have only one of the values stay out.
    selection.connection.execute(
        """
        create or replace temp table members as
        with labelled as (
            select
                review_key, stars, product,
                list_position($names, if($attribute is null, product, value)) as segment
            from chosen
            left join (from review_attributes where name = $attribute) using (review_key)
            where segment is not null
        ),
        spanned as (
            select *, count(distinct segment) over (partition by product) as sides from labelled
        )
        from spanned qualify sides = max(sides) over ()
        """,
        {"names": names, "attribute": attribute},
    )
    sizes = "select segment as product, count(*) as review_count, avg(stars) as average_stars"
    sizes += " from members group by segment"
    sides = {row.pop("product"): row for row in selection.rows(sizes)}
    for segment, name in enumerate(names, 1):
        if segment not in sides:
            raise PolarityError(f"{name} has no review {selection.period() or 'with a score'}.")
    differences = over(
        "theme_differences",
        product_themes=over("product_themes", reviews=SEGMENTS),
        product_sentiment=sizes,
    )
    selection.connection.execute(
        f"""
        create or replace temp table listed as
        select
            * exclude (product_a, product_b),
            if(z > 0, 1, 2) as segment,
            if(z > 0, reviews_a, reviews_b) as reviews,
            if(z > 0, copies_a, copies_b) as copies,
            theme_id as subject
        from ({differences})
        """
    )
    listed = selection.rows("from listed order by abs(z) desc, theme_id")
    add_quotes(selection, listed, LISTED_REVIEWS)
    products = selection.rows("select distinct product from members where product is not null")
    return Comparison(
        Side(names[0], **sides[1]),
        Side(names[1], **sides[2]),
        sorted(row["product"] for row in products),
        listed,
    )
