"""Sum `daily_sentiment` into periods that are few enough to draw."""

from polarity_rules.complaints.selection import Row, Selection

_GRAINS = ["day", "week", "month", "quarter", "year"]
_MOST_PERIODS = 60

_TREND = """
    with periods as (
        select
            grain,
            date_trunc(grain, reviewed_on)::date as period,
            sum(review_count)::bigint as reviews,
            round(sum(negative_texts) / sum(review_count), 4) as negative_share,
            round(sum(average_stars * rated_reviews) / nullif(sum(rated_reviews), 0), 2) as stars
        from daily_sentiment, (select unnest($grains) as grain)
        where $product is null or product = $product
        group by grain, period
        qualify count(*) over (partition by grain) <= $most or grain = $grains[-1]
    )
    select
        grain,
        list(period::text order by period)[-$most:] as period,
        list(reviews order by period)[-$most:] as reviews,
        list(negative_share order by period)[-$most:] as negative_share,
        list(stars order by period)[-$most:] as stars
    from periods
    group by grain
    order by list_position($grains, grain)
    limit 1
"""


def trend(selection: Selection, product: str | None) -> Row | None:
    """Give the series of a product or of all, in the shortest periods that fit, if dated."""
    rows = selection.rows(_TREND, grains=_GRAINS, product=product, most=_MOST_PERIODS)
    return rows[0] if rows else None
