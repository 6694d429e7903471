-- Quotes the complaints and the praise of each row of product_aspects.
with members as (
    select review_key, stars, product from {{ source('polarity_public', 'reviews') }}
),

quoted as (
    {{ aspect_quotes('members', ['product']) }}  -- noqa: PRS
)

select * from quoted
