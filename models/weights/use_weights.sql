with uses as (
    select * from {{ ref('polarity_rules', 'review_uses') }}
),

counted as (
    select * from {{ ref('polarity_rules', 'counted_uses') }}
),

misses as (
    select * from {{ ref('polarity_rules', 'review_misses') }}
),

-- Counting treats words as independent, so those that travel together count too often. To mend
-- that, count once more, with each review counting as much as the first weights missed it.
recounted as (
    select
        uses.term_code,
        uses.placement_key,
        sum(case when misses.is_positive then misses.miss else 0 end) as positive,
        sum(case when misses.is_positive then 0 else misses.miss end) as negative
    from uses
    inner join misses on uses.review_key = misses.review_key
    group by all
),

balanced as (
    select
        term_code,
        placement_key,
        positive * {{ class_scale('sum(positive) over ()', 'sum(negative) over ()') }}
            as positive_misses,
        negative * {{ class_scale('sum(negative) over ()', 'sum(positive) over ()') }}
            as negative_misses
    from recounted
),

class_misses as (
    select
        is_positive,
        cast(sum(miss) as double) / count(*) as mean_miss,
        sum(use_count) as use_count,
        count(*) as review_count
    from misses
    group by all
),

-- If one class is missed more than the other, every weight moves one Newton step toward it.
-- The step fades out when there are few reviews to judge by.
bias as (
    select
        coalesce(
            case when count(*) = 2 then 0.7 else 0 end
            * sum(case when is_positive then 1 else -1 end * ln(mean_miss + 0.001))
            / sqrt(sum(use_count) / sum(review_count))
            * min(review_count) / (min(review_count) + 20),
            0
        ) as shift
    from class_misses
),

corrected as (
    select
        counted.*,
        balanced.positive_misses,
        balanced.negative_misses,
        bias.shift + {{ shrunk_log_odds(
            'balanced.positive_misses', 'balanced.negative_misses', 0, var('polarity_rule_reviews')
        ) }} as correction
    from counted
    inner join balanced
        on counted.term_code = balanced.term_code and counted.placement_key = balanced.placement_key
    cross join bias
)

select
    *,
    {{ rounded('first_weight + correction') }} as weight
from corrected
