with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

sums as (
    select
        review_key,
        cast(sum({{ exact('contribution') }}) as double) as score,
        count(*) as clue_count,
        count(pattern) as shifted_count,
        max(contribution) > 1.5 and min(contribution) < -1.5 as is_mixed
    from {{ ref('polarity_rules', 'clue_scores') }}
    group by all
)

select
    reviews.review_id,
    coalesce(sums.score, 0) as score,
    case
        when sums.score > 0 then 'positive'
        when sums.score < 0 then 'negative'
        else 'unknown'
    end as label,
    coalesce(sums.clue_count, 0) as clue_count,
    coalesce(sums.shifted_count, 0) as shifted_count,
    reviews.review_key,
    coalesce(sums.is_mixed, false) as is_mixed
from reviews
left join sums on reviews.review_key = sums.review_key
