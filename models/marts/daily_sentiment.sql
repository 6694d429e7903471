-- Counts each day's verdicts and ratings, for each product.
with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

scores as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
)

select
    cast(reviews.reviewed_at as date) as reviewed_on,
    reviews.product,
    {{ sentiment_counts() }},
    count(*) filter (where {{ star_sign('reviews.stars') }} > 0) as positive_ratings,
    count(*) filter (where {{ star_sign('reviews.stars') }} < 0) as negative_ratings,
    count(reviews.stars) as rated_reviews,
    {{ rounded('avg(reviews.stars)') }} as average_stars
from reviews
inner join scores on reviews.review_key = scores.review_key
where reviews.reviewed_at is not null
group by cast(reviews.reviewed_at as date), reviews.product
