"""The complaints that rose, with their reviews."""

from datetime import date

from polarity_rules.complaints.quotes import add_quotes
from polarity_rules.complaints.selection import Row, Selection, by_attribute

_REVIEWS = """
    select subject, review_key, theme_id, reviews.product from risen
    inner join review_themes using (theme_id)
    inner join reviews using (review_key)
    left join (from review_attributes semi join risen using (name)) as kept using (review_key)
    where reviews.product is not distinct from risen.product
        and kept.value is not distinct from risen.value
        and reviewed_at::date between started_on and last_reviewed_on
"""

# A value that has most of a rise's reviews, and had few of the product's in the month before it.
_MOSTLY = f"""
    with leading_values as (
        select subject, kept.name, kept.value, count(*) as size
        from ({_REVIEWS})
        inner join review_attributes as kept using (review_key)
        anti join identifying_columns using (name)
        group by all
    )
    select subject, kept.name || ' ' || leading_values.value as mostly
    from leading_values
    inner join risen using (subject)
    inner join reviews on reviews.product is not distinct from risen.product
    inner join review_attributes as kept
        on reviews.review_key = kept.review_key and leading_values.name = kept.name
    where 2 * size > risen.reviews and risen.name is null
        and reviewed_at::date between started_on - 30 and started_on - 1
    group by subject, kept.name, leading_values.value, size, risen.reviews
    having size / risen.reviews > 2 * avg((kept.value = leading_values.value)::int)
    qualify row_number() over (partition by subject order by size desc, kept.name) = 1
"""

# The other complaints that a fifth of a rise's reviews make, whose own rises it may stand for.
_RELATED = f"""
    with shared as (
        select subject, usual.theme, count(*) as size
        from ({_REVIEWS}) as own
        inner join review_themes as other using (review_key)
        inner join product_themes as usual
            on other.theme_id = usual.theme_id and own.product is not distinct from usual.product
        inner join risen using (subject)
        where kind = 'complaint' and other.theme_id != own.theme_id
        group by subject, usual.theme, usual.reviews, usual.review_count, risen.reviews
        having size >= greatest(
            3, risen.reviews * greatest(0.2, 2 * usual.reviews / usual.review_count)
        )
    )
    select subject, array_to_string(list(theme order by size desc, theme)[:3], ', ') as related
    from shared group by subject
"""


def rises(
    selection: Selection,
    *,
    attribute: str | None = None,
    news_since: date | None = None,
    latest_first: bool = False,
    limit: int | None = None,
    quotes: bool = False,
) -> list[Row]:
    """Give the rises that overlap the chosen days, sharpest first, with `mostly` and `related`.

    They are rows of `theme_changes`, or with an attribute of `attribute_theme_changes`. `total`
    is their number before the limit. `news_since` keeps those that were found, or had eased, on
    that day or later. `latest_first` puts first the open ones, then those of the latest quarter.
    """
    changes, parameters = "select *, null::text as name, null::text as value from theme_changes", {}
    if attribute is not None:
        changes, parameters = by_attribute("attribute_theme_changes"), {"attribute": attribute}
    selection.connection.execute(
        f"""
        create or replace temp table risen as
        select *, count(*) over () as total, row_number() over (
            order by
                if($latest_first, date_trunc('quarter', coalesce(ended_on, 'infinity')), null) desc,
                z desc,
                change_id
        ) as subject
        from ({changes})
        where ($product is null or product = $product)
            and ($since is null or last_reviewed_on >= $since)
            and ($until is null or started_on <= $until)
            and ($news_since is null or greatest(found_on, eased_on) >= $news_since)
        qualify $limit is null or subject <= $limit
        """,
        parameters
        | {
            "product": selection.product,
            "since": selection.since,
            "until": selection.until,
            "news_since": news_since,
            "latest_first": latest_first,
            "limit": limit,
        },
    )
    listed = selection.rows(
        f"with mostly as ({_MOSTLY}), related as ({_RELATED}) from risen "
        "left join mostly using (subject) left join related using (subject) order by subject"
    )
    if quotes:
        add_quotes(selection, listed, _REVIEWS)
    return listed


def still_open(selection: Selection, day: date) -> int:
    """Count the open rises that were found before a day."""
    (row,) = selection.rows(
        "select count(*) as rises from theme_changes "
        "where status = 'open' and found_on < $day and ($product is null or product = $product)",
        day=day,
        product=selection.product,
    )
    return int(row["rises"])
