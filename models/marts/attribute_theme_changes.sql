-- Finds the complaints that rose among a product's reviews with one value of a kept column.
with reviews as (
    {{ attributed_reviews() }}
),

changes as (
    {{ theme_rises('reviews', ['product', 'name', 'value']) }}
)

select * from changes
