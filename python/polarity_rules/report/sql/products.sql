-- Each product's totals, its worst problems, and the share of its unhappy reviews that have a listed one.
with problems as (
    select * from listed
    where kind = 'complaint'
),

worst as (
    select product, any_value(baseline_stars) as baseline, min_by(theme, rank, 3) as themes from problems
    group by product
),

risen as (
    select product, max(total) as rise_count from page_rises
    group by product
),

unhappy as (
    select
        reviews.product,
        count(distinct reviews.review_key) filter (where problems.theme is not null)
        / count(distinct reviews.review_key) as explained
    from product_reviews as reviews
    left join page_marks on reviews.review_key = page_marks.review_key
    left join problems on reviews.product = problems.product and page_marks.theme = problems.theme
    where reviews.is_unhappy
    group by reviews.product
)

select
    page_products.product,
    page_products.name,
    segments.segment,
    coalesce(segments.reviews, 0) as reviews,
    coalesce(segments.rated, 0) as rated,
    segments.stars,
    segments.negative,
    cast(grains.first_day as text) as first_day,
    cast(grains.last_day as text) as last_day,
    grains.grain,
    round(worst.baseline, 2) as baseline,
    coalesce(worst.themes, []) as worst,
    round(unhappy.explained, 3) as explained,
    risen.rise_count
from page_products
left join segments
    on page_products.product = segments.product and segments.start is null and segments.kept is null
left join grains on page_products.product = grains.product
left join risen on page_products.product = risen.product
left join worst on page_products.product = worst.product
left join unhappy on page_products.product = unhappy.product
order by page_products.product
