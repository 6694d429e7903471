-- Finds the complaints that rose against a product's own earlier periods. See aspect_rises.
with reviews as (
    select review_key, reviewed_at, product from {{ source('polarity_public', 'reviews') }}
),

changes as (
    {{ aspect_rises('reviews', ['product']) }}
)

select * from changes
