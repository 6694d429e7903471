-- Estimates what each aspect costs among a product's reviews with one value of a kept column.
with reviews as (
    {{ attributed_reviews() }}
),

costs as (
    {{ aspect_costs('reviews', ['product', 'name', 'value']) }}
)

select * from costs
