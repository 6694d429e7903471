with candidates as (
    select * from {{ ref('polarity_rules', 'candidates') }}
),

clues as (
    select
        *,
        {{ filled_slots() }} as filled
    from {{ ref('polarity_rules', 'rated_clues') }}
),

masks as (
    select * from {{ ref('polarity_rules', 'window_masks') }}
    where mask in (select candidates.mask from candidates)
),

patterns as (
    select
        clues.is_positive,
        clues.is_flip,
        clues.expected,
        {{ masked_slots('clues', 'masks.mask') }}
    from clues
    cross join masks
    where (masks.mask & clues.filled) = masks.mask
),

counts as (
    select
        candidates.candidate_key,
        count(*) as support,
        sum(patterns.is_flip) as flips,
        cast(sum(patterns.expected) as double) as expected_flips
    from patterns
    inner join candidates
        on
            patterns.is_positive = (candidates.prior_polarity = 'positive')
            {%- for slot in range(1, 7) %}
                and patterns.c{{ slot }} = candidates.c{{ slot }}
            {%- endfor %}
    group by all
)

select
    candidates.*,
    counts.support,
    counts.flips,
    counts.expected_flips
from candidates
inner join counts on candidates.candidate_key = counts.candidate_key
