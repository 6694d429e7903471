-- Estimates the points of a product's average rating that each aspect costs. See aspect_costs.
with reviews as (
    select review_key, stars, product from {{ source('polarity_public', 'reviews') }}
),

costs as (
    {{ aspect_costs('reviews', ['product']) }}
)

select * from costs
