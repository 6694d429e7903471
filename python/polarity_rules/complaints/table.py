"""The complaints as a table to export."""

import duckdb

from polarity_rules.complaints.selection import Selection, over


def complaint_table(
    selection: Selection, attribute: str | None, limit: int | None
) -> duckdb.DuckDBPyRelation:
    """Give the complaints in `product_aspects` or `attribute_aspects`, with three quotes each."""
    inputs = {
        "reviews": "from chosen",
        "review_attributes": "from review_attributes where name = $attribute",
    }
    complaints = "from aspect_mentions where polarity = 'negative'"
    if attribute is None:
        keys, costs = "product", over("product_aspects", reviews="from chosen")
        ranked = over("quotable_mentions", reviews="from chosen", aspect_mentions=complaints)
        quotes = over("aspect_quotes", quotable_mentions=ranked)
    else:
        keys, costs = "product, value", over("attribute_aspects", **inputs)
        quotes = over("attribute_quotes", aspect_mentions=complaints, **inputs)
    return selection.connection.sql(
        f"""
        select costs.*, quotes[1] as quote_1, quotes[2] as quote_2, quotes[3] as quote_3
        from ({costs}) as costs
        inner join (
            select ({keys}, aspect) as subject, list(quote order by rank) as quotes
            from ({quotes}) group by all
        ) on ({keys}, aspect) is not distinct from subject
        where $limit is null or rank <= $limit
        order by {keys}, rank
        """,
        params={"limit": limit} | ({} if attribute is None else {"attribute": attribute}),
    )
