with placements as (
    select * from {{ ref('polarity_rules', 'rule_placements') }}
),

counts as (
    select * from {{ ref('polarity_rules', 'use_counts') }}
),

words as (
    select
        term,
        {{ probability('counted_weight') }} as plain_share,
        {{ probability('negated_weight') }} - {{ probability('counted_weight') }} as negation_gap
    from {{ ref('polarity_rules', 'counted_words') }}
),

-- Least squares: how far along each word's gap the share of positive reviews has moved.
sums as (
    select
        counts.placement_key,
        sum({{ exact(
            'words.negation_gap * (counts.positive_count
            - words.plain_share * (counts.positive_count + counts.negative_count))'
        ) }}) as moved,
        sum({{ exact(
            'power(words.negation_gap, 2) * (counts.positive_count + counts.negative_count)'
        ) }}) as movable
    from counts
    inner join words on counts.term = words.term
    group by all
),

fitted as (
    select
        placements.*,
        cast(coalesce(sums.moved, 0) as double) as moved,
        cast(coalesce(sums.movable, 0) as double) as movable
    from placements
    left join sums on placements.placement_key = sums.placement_key
)

select
    *,
    {{ rounded('least(greatest((moved + 2 * expected_pull) / (movable + 2), 0), 1.5)') }} as pull
from fitted
