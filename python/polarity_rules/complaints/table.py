"""Findings as tables to export."""

import duckdb
import pyarrow as pa

from polarity_rules.complaints.comparison import Comparison
from polarity_rules.complaints.quotes import quotes_of
from polarity_rules.complaints.selection import Row, Selection, by_attribute, over


def _columns(kind: pa.DataType, names: str) -> list[tuple[str, pa.DataType]]:
    return [(name, kind) for name in names.split()]


_RISE = pa.schema(
    _columns(pa.string(), "change_id product name value theme_id theme status")
    + _columns(pa.date32(), "started_on ended_on found_on peaked_on eased_on last_reviewed_on")
    + _columns(pa.int64(), "reviews review_count copies earlier_complaints earlier_reviews rank")
    + _columns(pa.float64(), "expected_reviews z")
    + _columns(pa.string(), "mostly related quote")
)
_DIFFERENCE = pa.schema(
    _columns(pa.string(), "a b theme_id theme kind")
    + _columns(pa.float64(), "share_a share_b z")
    + _columns(pa.int64(), "reviews_a reviews_b review_count_a review_count_b copies_a copies_b")
    + _columns(pa.string(), "quote")
)


def json_rows(table: pa.Table) -> list[Row]:
    """Give a table's rows, with dates as text."""
    fields = [
        each.with_type(pa.string()) if each.type == pa.date32() else each for each in table.schema
    ]
    return list(table.cast(pa.schema(fields)).to_pylist())


def rise_table(rises: list[Row]) -> pa.Table:
    """Give rises, each with its `quote`."""
    return pa.Table.from_pylist(rises, _RISE)


def difference_table(comparison: Comparison) -> pa.Table:
    """Give the differences, each with its `quote`."""
    sides = {
        "a": comparison.a.name,
        "b": comparison.b.name,
        "review_count_a": comparison.a.review_count,
        "review_count_b": comparison.b.review_count,
    }
    return pa.Table.from_pylist([row | sides for row in comparison.differences], _DIFFERENCE)


def complaint_table(
    selection: Selection, attribute: str | None, limit: int | None
) -> duckdb.DuckDBPyRelation:
    """Give each product's complaints, with the praise of their main aspects and three quotes."""
    praise = "from aspect_mentions semi join themes using (aspect) where polarity = 'positive'"
    if attribute is None:
        keys, parameters = ["product"], {}
        costs = over("product_themes", reviews="from chosen")
        praises = over("product_aspects", reviews="from chosen", aspect_mentions=praise)
        members = "from chosen"
    else:
        keys, parameters = ["product", "name", "value"], {"attribute": attribute}
        costs = by_attribute("attribute_themes", reviews="from chosen")
        praises = by_attribute("attribute_aspects", reviews="from chosen", aspect_mentions=praise)
        members = "from chosen inner join review_attributes using (review_key)"

    def same(other: str) -> str:
        return " and ".join(f"listed.{key} is not distinct from {other}.{key}" for key in keys)

    selection.connection.execute(
        f"""
        create or replace temp table listed as
        with praised as ({praises})
        select
            listed.*,
            coalesce(praises, 0) as praises,
            coalesce(positive_mentions, 0) as positive_mentions,
            row_number() over (order by {", ".join(f"listed.{key}" for key in keys)}, listed.rank)
                as subject
        from ({costs}) as listed
        left join praised on {same("praised")} and listed.aspect = praised.aspect
        where kind = 'complaint' and ($limit is null or listed.rank <= $limit)
        """,
        parameters | {"limit": limit},
    )
    quotes = quotes_of(
        f"""
        select subject, review_key, theme_id from review_themes
        inner join ({members}) as members using (review_key)
        inner join listed using (theme_id)
        where {same("members")}
        """
    )
    return selection.connection.sql(
        f"""
        with quoted as (
            select subject, list(quote order by rank) as quotes from ({quotes}) group by subject
        )
        select
            {", ".join(keys)}, coalesce(aspect, theme) as aspect, rank, stars_lost,
            reviews as complaints, praises, statements + positive_mentions as mentions,
            positive_mentions, statements as negative_mentions, review_count, rated_reviews,
            charged_reviews, complaint_stars, baseline_stars,
            quotes[1] as quote_1, quotes[2] as quote_2, quotes[3] as quote_3,
            theme_id, theme, copies, cost_scale
        from listed
        inner join quoted using (subject)
        order by subject
        """
    )
