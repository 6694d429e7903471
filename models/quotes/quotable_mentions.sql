-- Orders the mentions of each product's aspects by how well they would serve as quotes.
with reviews as (
    select review_key, stars, product from {{ source('polarity_public', 'reviews') }}
),

mentions_in_order as (
    {{ ranked_mentions('reviews', ['product']) }}
)

select * from mentions_in_order
