"""Sum `daily_sentiment` into periods that are few enough to draw."""

from typing import Any

from polarity_rules.database.connection import Connection
from polarity_rules.database.rows import count

_GRAINS = ("day", "week", "month", "quarter", "year")
_MOST_PERIODS = 60
_MOST_PRODUCTS = 50

_SERIES = """
    with periods as (
        select
            cast(date_trunc($grain, reviewed_on) as date) as period,
            cast(sum(review_count) as bigint) as reviews,
            sum(positive_texts) / nullif(sum(positive_texts + negative_texts), 0) as texts,
            sum(positive_ratings) / nullif(sum(positive_ratings + negative_ratings), 0) as stars
        from daily_sentiment
        where $product is null or product = $product
        group by all
        order by period desc
        limit $periods
    )
    select
        cast(period as text) as period,
        reviews,
        round(texts, 4) as texts,
        round(stars, 4) as stars
    from periods
    order by periods.period
"""


def trend(connection: Connection) -> dict[str, Any] | None:
    """Give a series for all reviews, then one for each leading product. None without dates."""
    periods = "select count(distinct date_trunc(?, reviewed_on)) from daily_sentiment"
    if not count(connection, periods, "day"):
        return None
    fitting = (grain for grain in _GRAINS if count(connection, periods, grain) <= _MOST_PERIODS)
    grain = next(fitting, _GRAINS[-1])
    leading = connection.execute(
        """
        select product from daily_sentiment where product is not null
        group by all order by sum(review_count) desc, product limit ?
        """,
        [_MOST_PRODUCTS],
    ).fetchall()
    products = [product for (product,) in leading]
    series = [
        connection.sql(
            _SERIES, params={"grain": grain, "product": product, "periods": _MOST_PERIODS}
        )
        .to_arrow_table()
        .to_pydict()
        for product in (None, *products)
    ]
    return {"grain": grain, "products": products, "series": series}
