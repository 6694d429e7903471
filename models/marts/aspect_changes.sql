-- Finds the aspects whose complaints rose against a product's own recent past. See rises.
with reviews as (
    select review_key, reviewed_at, product from {{ source('polarity_public', 'reviews') }}
),

changes as (
    {{ aspect_rises('reviews', ['product']) }}
)

select * from changes
