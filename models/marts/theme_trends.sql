-- Counts each week's reviews that have a theme, beside all that week's reviews of the product.
with reviews as (
    select review_key, product, cast(date_trunc('week', reviewed_at) as date) as period_start
    from {{ source('polarity_public', 'reviews') }}
    where reviewed_at is not null
),

weeks as (
    select product, period_start, count(*) as review_count
    from reviews
    group by product, period_start
),

counts as (
    select reviews.product, said.theme_id, reviews.period_start, count(*) as reviews
    from {{ ref('polarity_rules', 'review_themes') }} as said
    inner join reviews on said.review_key = reviews.review_key
    group by reviews.product, said.theme_id, reviews.period_start
)

select counts.*, weeks.review_count
from counts
inner join weeks on {{ same_keys('counts', 'weeks', ['product', 'period_start']) }}
