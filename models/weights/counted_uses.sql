with counts as (
    select * from {{ ref('polarity_rules', 'use_counts') }}
),

words as (
    select * from {{ ref('polarity_rules', 'counted_words') }}
),

pulls as (
    select * from {{ ref('polarity_rules', 'placement_pulls') }}
),

expected as (
    select
        counts.*,
        words.counted_weight as plain_weight,
        {{ expected_weight('words', 'pulls') }} as expected_weight,
        {{ lean('words', 'pulls') }} as lean
    from counts
    inner join words on counts.term = words.term
    left join pulls on counts.placement_key = pulls.placement_key
),

counted as (
    select
        *,
        case
            when placement_key = 0 then plain_weight
            else {{ shrunk_log_odds(
                'positive_count', 'negative_count', 'expected_weight', var('polarity_rule_reviews')
            ) }}
        end as counted_weight
    from expected
)

select
    *,
    {{ rounded('counted_weight + lean') }} as first_weight
from counted
