-- Finds the complaints that rose among a product's reviews with one value of a kept column.
with reviews as (
    {{ attributed_reviews() }}
),

changes as (
    {{ aspect_rises('reviews', ['product', 'name', 'value']) }}
)

select * from changes
