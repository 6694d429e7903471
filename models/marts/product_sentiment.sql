-- Counts the verdicts on each product's texts.
with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

scores as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
)

select
    reviews.product,
    {{ sentiment_counts() }},
    {{ rounded('avg(reviews.stars)') }} as average_stars
from reviews
inner join scores on reviews.review_key = scores.review_key
where reviews.product is not null
group by reviews.product
