-- Compiled by dbt: edit the model, then run `make sql`. Reads: review_scores reviews
-- Counts the verdicts on the texts of each rating.
with reviews as (
    select * from reviews
),
scores as (
    select * from review_scores
)
select
    reviews.stars,
    count(*) as review_count,
        count(*) filter (where scores.label = 'positive') as positive_texts,
        count(*) filter (where scores.label = 'negative') as negative_texts,
        count(*) filter (where scores.label = 'neutral') as neutral_texts,
        count(*) filter (where scores.label = 'unknown') as unknown_texts,
    count(*) filter (where scores.is_mixed) as mixed_texts,
    round(cast(count(*) filter (where scores.label = 'positive') / nullif(count(*) filter (where scores.label in ('positive', 'negative')), 0) as double), 4) as positive_share
from reviews
inner join scores on reviews.review_key = scores.review_key
group by reviews.stars
