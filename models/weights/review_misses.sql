with uses as (
    select * from {{ ref('polarity_rules', 'review_uses') }}
),

counted as (
    select * from {{ ref('polarity_rules', 'counted_uses') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

-- Dividing by the root of the count keeps long reviews from looking surer than they are.
first_scores as (
    select
        uses.review_key,
        count(*) as use_count,
        cast(sum({{ exact('counted.first_weight') }}) as double) / sqrt(count(*)) as score
    from uses
    inner join counted
        on uses.term_code = counted.term_code and uses.placement_key = counted.placement_key
    group by all
)

select
    reviews.review_key,
    first_scores.use_count,
    reviews.review_polarity = 'positive' as is_positive,
    {{ exact(probability(
        "case when reviews.review_polarity = 'positive' then -1 else 1 end * first_scores.score"
    )) }} as miss
from first_scores
inner join reviews on first_scores.review_key = reviews.review_key
