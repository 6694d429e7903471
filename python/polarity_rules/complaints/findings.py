"""The costliest complaints, the praise and the rises of groups of reviews, with their reviews."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from polarity_rules.complaints.selection import Row, Selection, over

TABLES = ("aspect_mentions", "product_aspects", "aspect_changes", "attribute_changes")
"""What must be built."""

# The marts group by product, so any other grouping goes into them under that name.
_MEMBERS = "select review_key, stars, segment as product from members"


@dataclass
class Group:
    """All the chosen reviews, or those of one product, or of one value of a kept column."""

    product: str | None
    value: str | None
    review_count: int
    average_stars: float | None
    complaints: list[Row] = field(default_factory=list)
    """Rows of `product_aspects`, each with the `reviews` to quote."""
    praise: list[Row] = field(default_factory=list)


def groups(
    selection: Selection,
    *,
    products: int = 0,
    attribute: str | None = None,
    values: int = 1,
    complaints: int,
    praise: int = 0,
    quotes: int = 0,
) -> list[Group]:
    """Give the largest groups first. Each number is a limit, and 0 `products` pools them all."""
    selection.connection.execute(
        """
        create or replace temp table members as
        with labelled as (
            select review_key, stars, if($products > 0, product, null) as product, value
            from chosen
            left join (from review_attributes where name = $attribute) using (review_key)
            where ($attribute is null or value is not null)
                and ($products = 0 or product is not null)
        ),
        sizes as (
            select product, value, count(*) as size, sum(size) over (partition by product) as whole
            from labelled group by product, value
        ),
        segments as (
            select product, value, row_number() over (order by size desc, product, value) as segment
            from sizes
            qualify
                dense_rank() over (order by whole desc, product) <= greatest($products, 1)
                and row_number() over (partition by product order by size desc, value) <= $values
        )
        select labelled.*, segment from labelled inner join segments
            on labelled.product is not distinct from segments.product
            and labelled.value is not distinct from segments.value
        """,
        {"products": products, "attribute": attribute, "values": values},
    )
    found = {
        row.pop("segment"): Group(**row)
        for row in selection.rows(
            "select segment, product, value, count(*) as review_count, avg(stars) as average_stars "
            "from members group by all order by segment"
        )
    }
    costs = over(
        "product_aspects",
        reviews=_MEMBERS,
        aspect_mentions="from aspect_mentions semi join members using (review_key)",
    )
    listed = selection.rows(
        f"""
        with costs as materialized (select * rename (product as segment) from ({costs}))
        select *, 'negative' as polarity, row_number() over by_cost as place from costs
        where complaints > 0
        window by_cost as (partition by segment order by rank) qualify place <= $complaints
        union all
        select *, 'positive', row_number() over by_praise as place from costs
        where praises > greatest(complaints, 1)
        window by_praise as (partition by segment order by praises desc, aspect)
        qualify place <= $praise
        order by place
        """,
        complaints=complaints,
        praise=praise,
    )
    for row in listed:
        group = found[row["segment"]]
        (group.complaints if row["polarity"] == "negative" else group.praise).append(row)
    _add_reviews(selection, listed, quotes)
    return list(found.values())


def rises(
    selection: Selection,
    *,
    attribute: str | None = None,
    products: Sequence[str | None] | None = None,
    limit: int,
    quotes: int,
) -> list[Row]:
    """Give rows of `aspect_changes` or `attribute_changes`, each with the `reviews` to quote.

    Each aspect is listed once, for its latest rise. The latest quarter's come first, surest first.
    The limit is for each of `products`, or for the whole list when there are none.
    """
    selection.connection.execute(
        """
        create or replace temp table risen as
        with latest as (
            from (from aspect_changes union all by name from attribute_changes)
            where
                name is not distinct from $attribute
                and ($product is null or product = $product)
                and ($products is null or product in $products)
                and ($since is null or last_reviewed_on >= $since)
            qualify row_number() over (
                partition by product, value, aspect order by period_start desc
            ) = 1
        ),
        ordered as (
            select *, 'negative' as polarity, row_number() over (
                order by date_trunc('quarter', last_reviewed_on) desc, z desc,
                    product, value, aspect
            ) as segment
            from latest
        )
        from ordered
        qualify row_number() over (
            partition by if($products is null, null, product) order by segment
        ) <= $limit
        """,
        {
            "attribute": attribute,
            "product": selection.product,
            "since": selection.since,
            "products": products,
            "limit": limit,
        },
    )
    selection.connection.execute(
        """
        create or replace temp table members as
        select segment, chosen.review_key, stars
        from chosen
        left join (from review_attributes where name = $attribute) as kept using (review_key)
        inner join risen
            on chosen.product is not distinct from risen.product
            and kept.value is not distinct from risen.value
            and reviewed_at::date between period_start and last_reviewed_on
        """,
        {"attribute": attribute},
    )
    listed = selection.rows("from risen order by segment")
    _add_reviews(selection, listed, quotes)
    return listed


def _add_reviews(selection: Selection, listed: list[Row], most: int) -> None:
    """Give each row the best reviews of its `segment` of `members`, `aspect` and `polarity`."""
    keys = ("segment", "aspect", "polarity")
    reviews = defaultdict(list)
    if listed and most:
        selection.connection.execute(
            """
            create or replace temp table wanted as select
                unnest($segment) as segment, unnest($aspect) as aspect,
                unnest($polarity) as polarity
            """,
            {key: [row[key] for row in listed] for key in keys},
        )
        ranked = over(
            "quotable_mentions",
            reviews=_MEMBERS,
            aspect_mentions="from aspect_mentions semi join (from members inner join wanted "
            "using (segment)) using (review_key, aspect, polarity)",
        )
        for review in selection.rows(
            f"""
            select ranked.*, review_id, stars, product, reviewed_at, text
            from reviews
            inner join (
                select * rename (product as segment) from ({ranked}) where rank <= $most
            ) as ranked using (review_key)
            order by rank
            """,
            most=most,
        ):
            reviews[tuple(map(review.get, keys))].append(review)
    for row in listed:
        row["reviews"] = reviews[tuple(map(row.get, keys))]


def period_name(rise: Row) -> str:
    """Give the period of a rise in words."""
    start = rise["period_start"]
    return {
        "week": f"the week of {start.day} {start:%B %Y}",
        "month": f"{start:%B %Y}",
        "quarter": f"Q{(start.month + 2) // 3} {start.year}",
    }[rise["period"]]
