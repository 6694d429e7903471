"""The costliest complaints, the requests and the praise of groups of reviews."""

from dataclasses import dataclass, field

from polarity_rules.complaints.quotes import add_quotes
from polarity_rules.complaints.selection import Row, Selection, over

TABLES = ("themes", "product_themes", "theme_changes")
"""What must be built."""

# The marts group by product, so any other grouping goes into them under that name.
SEGMENTS = "select review_key, stars, segment as product from members"
LISTED_REVIEWS = (
    "select subject, review_key, theme_id from members inner join listed using (segment)"
)


@dataclass
class Group:
    """All the chosen reviews, or those of one product, or of one value of a kept column."""

    product: str | None
    value: str | None
    review_count: int
    average_stars: float | None
    unhappy_reviews: int
    """Those with 1 or 2 stars, or with no rating and a negative text."""
    explained_reviews: int
    """The unhappy reviews that make one of the listed complaints."""
    themes: dict[str | None, list[Row]] = field(default_factory=dict)
    """For each kind, its first rows of `product_themes`, with their `quotes`."""


def groups(
    selection: Selection,
    limits: dict[str | None, int],
    *,
    products: int = 0,
    attribute: str | None = None,
    values: int = 1,
    quoted: bool = True,
) -> list[Group]:
    """Give the largest groups first, with up to `limits` themes of each kind.

    `products` and `values` are limits too, and 0 `products` pools them all.
    """
    _segment(selection, products, attribute, values)
    selection.connection.execute(
        f"""
        create or replace temp table listed as
        select themes.* rename (product as segment), row_number() over () as subject
        from ({over("product_themes", reviews=SEGMENTS)}) as themes
        inner join (select unnest($kinds::text[]) as kind, unnest($limits) as most) as limits
            on themes.kind is not distinct from limits.kind and rank <= most
        where reviews > 1 or themes.kind = 'complaint'
        """,
        {"kinds": list(limits), "limits": list(limits.values())},
    )
    found = {
        row.pop("segment"): Group(**row)
        for row in selection.rows(
            """
            select
                segment, product, value, count(*) as review_count, avg(stars) as average_stars,
                count(*) filter (where is_unhappy) as unhappy_reviews,
                count(*) filter (where is_unhappy and review_key in (
                    select review_key from review_themes
                    inner join members using (review_key)
                    inner join listed using (segment, theme_id)
                    where kind = 'complaint'
                )) as explained_reviews
            from members group by all order by segment
            """
        )
    }
    listed = selection.rows("from listed order by rank")
    if quoted:
        add_quotes(selection, listed, LISTED_REVIEWS)
    for row in listed:
        found[row["segment"]].themes.setdefault(row["kind"], []).append(row)
    return list(found.values())


def caveats(selection: Selection, *, rises: bool = True) -> list[str]:
    """Say what could not be looked for, so that an empty list is not taken for good news."""
    (facts,) = selection.rows(
        """
        select
            count(*) as reviews,
            count(reviewed_at) as dated,
            (select count(*) from themes) as themes,
            (select count(*) from themes where kind = 'complaint') as complaints,
            exists (from pinned_model) as is_pinned
        from chosen
        """
    )
    if not facts["themes"]:
        cause = (
            "The pinned model has no themes, as none saved before release 0.5 has"
            if facts["is_pinned"]
            else "No themes were learned, which takes a few hundred reviews"
        )
        return [f"{cause}. So complaints, requests, praise and rises could not be looked for."]
    said = []
    if not facts["complaints"]:
        said.append("No theme is known to be a complaint, so none could be costed or seen to rise.")
    elif rises and not facts["dated"]:
        said.append("The reviews have no dates, so rises could not be looked for.")
    elif rises and 2 * facts["dated"] < facts["reviews"]:
        said.append(f"Rises were looked for only in the {facts['dated']:,} reviews with a date.")
    return said


def _segment(selection: Selection, products: int, attribute: str | None, values: int) -> None:
    """Put the reviews of the largest groups into `members`, each with its group's `segment`."""
    selection.connection.execute(
        """
        create or replace temp table members as
        with labelled as (
            select review_key, stars, if($products > 0, product, null) as product, value, is_unhappy
            from chosen
            inner join chosen_keys using (review_key)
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
