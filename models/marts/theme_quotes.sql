-- Quotes the statements of each row of product_themes.
with candidates as (
    select reviews.product, said.*
    from {{ ref('polarity_rules', 'review_themes') }} as said
    inner join {{ source('polarity_public', 'reviews') }} as reviews on said.review_key = reviews.review_key
),

quoted as (
    {{ quotes('candidates', ['product', 'theme_id']) }}  -- noqa: PRS
)

select * from quoted
