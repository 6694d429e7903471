-- Finds the complaints that rose against a product's own recent past. See rises.
with reviews as (
    select review_key, reviewed_at, product from {{ source('polarity_public', 'reviews') }}
),

changes as (
    {{ theme_rises('reviews', ['product']) }}
)

select * from changes
