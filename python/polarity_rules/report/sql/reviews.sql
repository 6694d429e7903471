-- The reviews, in the order in which they deserve the page's room. Every row of the findings, every rise
-- and every period queues its own, and they take turns: the larger and the higher, the more turns.
with marks as (
    select
        page_marks.* exclude (clarity),
        page_reviews.owner,
        page_reviews.day,
        -- Copies of a text come last.
        page_marks.clarity - if(
            row_number() over (
                partition by page_reviews.owner, page_marks.theme, page_marks.text_key
                order by page_marks.review_key
            ) > 1, 100, 0
        ) as clarity
    from page_marks
    inner join page_reviews on page_marks.review_key = page_reviews.review_key
),

turns as (
    select
        marks.review_key,
        pow(row_number() over (
            partition by listed.product, listed.theme order by marks.clarity desc, marks.review_key asc
        ), 2) * listed.rank * if(listed.kind = 'complaint', 1, 2) / sqrt(listed.reviews * listed.review_count)
            as turn
    from marks
    cross join lateral unnest(list_distinct([0, marks.owner])) as owners (product)
    inner join listed on marks.theme = listed.theme and owners.product = listed.product
    union all
    select
        marks.review_key,
        pow(row_number() over (
            partition by rises.change_id order by marks.clarity desc, marks.review_key asc
        ), 2) / rises.reviews / 4 as turn
    from marks
    inner join page_rises as rises on marks.theme = rises.theme and marks.owner = rises.product
    where rises.owner = rises.product and marks.day between rises.started_on and rises.last_reviewed_on
    union all
    select
        review_key,
        pow(row_number() over (by_month order by is_unhappy desc, hash(review_key) asc), 2)
        * if(is_unhappy, 3, 24) / count(*) over by_month as turn
    from page_reviews
    window by_month as (partition by owner, date_trunc('month', day))
),

-- Of two reviews that serve alike, the shorter leaves room for another.
queue as (
    select
        chosen.review_key,
        any_value(chosen.product) as product,
        any_value(strlen(chosen.text)) as size,
        min(turns.turn) * sqrt(size + 1000) as wait
    from turns
    inner join chosen on turns.review_key = chosen.review_key
    group by chosen.review_key
    having size <= getvariable('longest_review')
),

-- Each listed product's first review goes ahead of all the others.
taken as (
    select
        review_key,
        size,
        row_number() over (order by is_first desc, wait asc, review_key asc) as place
    from (
        select
            *,
            coalesce(product in (select page_products.name from page_products), false)
            and row_number() over (partition by product order by wait, review_key) = 1 as is_first
        from queue
    )
),

fitting as (
    select review_key, place from taken
    qualify sum(size + 100) over (order by place) <= getvariable('most_text')
),

marked as (
    select
        review_key,
        list(theme order by position) as themes,
        list(round(clarity, 2) order by position) as clarities,
        flatten(list([position, position + length - 1] order by position)) as bounds,
        max(position + length - 1) as last_position
    from marks
    where review_key in (select fitting.review_key from fitting)
    group by review_key
),

valued as (
    select review_key, list(kept) as kept, list(value) as kept_values from page_values
    where review_key in (select fitting.review_key from fitting)
    group by review_key
)

select
    page_reviews.owner,
    cast(page_reviews.day as text) as day,
    page_reviews.stars,
    cast(page_reviews.is_negative as int) as is_negative,
    coalesce(valued.kept, []) as kept,
    coalesce(valued.kept_values, []) as kept_values,
    coalesce(trimmed_texts.text, reviews.text) as text,
    coalesce(marked.themes, []) as themes,
    coalesce(marked.clarities, []) as clarities,
    coalesce(marked.bounds, []) as bounds,
    coalesce(marked.last_position, 0) as last_position
from reviews
inner join fitting on reviews.review_key = fitting.review_key
inner join page_reviews on reviews.review_key = page_reviews.review_key
left join trimmed_texts on reviews.review_key = trimmed_texts.review_key
left join marked on reviews.review_key = marked.review_key
left join valued on reviews.review_key = valued.review_key
order by fitting.place
