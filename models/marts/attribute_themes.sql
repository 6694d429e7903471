-- Counts and costs the themes of a product's reviews with one value of a kept column.
with reviews as (
    {{ attributed_reviews() }}
),

costs as (
    {{ theme_costs('reviews', ['product', 'name', 'value']) }}
)

select * from costs
