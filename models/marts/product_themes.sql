-- Counts each product's themes, and estimates the points of its average rating that each complaint costs.
with reviews as (
    select review_key, stars, product from {{ source('polarity_public', 'reviews') }}
),

costs as (
    {{ theme_costs('reviews', ['product']) }}
)

select * from costs
