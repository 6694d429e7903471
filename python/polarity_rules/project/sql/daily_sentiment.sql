-- Compiled by dbt: edit the model, then run `make sql`. Reads: review_scores reviews
-- Counts each day's verdicts and ratings, for each product.
with reviews as (
    select * from reviews
),
scores as (
    select * from review_scores
)
select
    cast(reviews.reviewed_at as date) as reviewed_on,
    reviews.product,
    count(*) as review_count,
        count(*) filter (where scores.label = 'positive') as positive_texts,
        count(*) filter (where scores.label = 'negative') as negative_texts,
        count(*) filter (where scores.label = 'neutral') as neutral_texts,
        count(*) filter (where scores.label = 'unknown') as unknown_texts,
    count(*) filter (where scores.is_mixed) as mixed_texts,
    round(cast(count(*) filter (where scores.label = 'positive') / nullif(count(*) filter (where scores.label in ('positive', 'negative')), 0) as double), 4) as positive_share,
    count(*) filter (where reviews.stars >= 4) as positive_ratings,
    count(*) filter (where reviews.stars <= 2) as negative_ratings,
    count(reviews.stars) as rated_reviews,
    round(cast(avg(reviews.stars) as double), 4) as average_stars
from reviews
inner join scores on reviews.review_key = scores.review_key
where reviews.reviewed_at is not null
group by cast(reviews.reviewed_at as date), reviews.product
