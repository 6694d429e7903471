-- The reviews, in the order in which they deserve the page's room. Every row of the findings, every rise
-- and every period queues its own, and they take turns: the larger and the higher, the more turns.
with marks as (
    select
        page_marks.* exclude (clarity),
        page_reviews.owner,
        page_reviews.day,
        -- Copies of a text come last.
        round(page_marks.clarity, 2) - if(
            row_number() over (
                partition by page_reviews.owner, page_marks.theme, page_marks.text_key order by page_marks.review_key
            ) > 1, 100, 0
        ) as clarity
    from page_marks
    inner join page_reviews on page_marks.review_key = page_reviews.review_key
),

turns as (
    select
        marks.review_key,
        row_number() over (
            partition by listed.product, listed.theme order by marks.clarity desc, marks.review_key asc
        ) * listed.rank * if(listed.kind = 'complaint', 1, 3) / sqrt(listed.reviews) as turn
    from marks
    inner join listed on marks.theme = listed.theme and listed.product in (0, marks.owner)
    union all
    select
        marks.review_key,
        row_number() over (partition by rises.change_id order by marks.clarity desc, marks.review_key asc)
        / sqrt(rises.reviews) as turn
    from marks
    inner join page_rises as rises on marks.theme = rises.theme and marks.owner = rises.product
    where rises.owner = rises.product and marks.day between rises.started_on and rises.last_reviewed_on
    union all
    select
        review_key,
        row_number() over (by_month order by is_unhappy desc, hash(review_key) asc)
        * if(is_unhappy, 6, 24) / sqrt(count(*) over by_month) as turn
    from page_reviews
    window by_month as (partition by owner, date_trunc('month', day))
),

queue as (
    select
        turns.review_key,
        min(turns.turn) as turn,
        any_value(sizes.size) as size
    from turns
    inner join (select review_key, strlen(text) as size from chosen) as sizes on turns.review_key = sizes.review_key
    where sizes.size <= getvariable('longest_review')
    group by turns.review_key
),

-- Of two reviews that serve alike, the shorter leaves room for another.
taken as (
    select review_key, row_number() over (order by turn * sqrt(size + 200), review_key) as place, size from queue
),

fitting as (
    select review_key, place from taken
    qualify sum(size + 100) over (order by place) <= getvariable('most_text')
),

marked as (
    select review_key, list({ 'theme': theme, 'position': position, 'length': length, 'clarity': clarity } order by position) as marks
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
    coalesce(marked.marks, []) as marks
from reviews
inner join fitting on reviews.review_key = fitting.review_key
inner join page_reviews on reviews.review_key = page_reviews.review_key
left join trimmed_texts on reviews.review_key = trimmed_texts.review_key
left join marked on reviews.review_key = marked.review_key
left join valued on reviews.review_key = valued.review_key
order by fitting.place
