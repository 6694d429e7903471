-- Counts the verdicts on the texts of each rating.
with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

scores as (
    select * from {{ ref('polarity_rules', 'review_scores') }}
)

select
    reviews.stars,
    {{ sentiment_counts() }}
from reviews
inner join scores on reviews.review_key = scores.review_key
group by reviews.stars
