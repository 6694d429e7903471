with confirmed as (
    select * from {{ ref('polarity_rules', 'confirmed_patterns') }}
),

masks as (
    select * from {{ ref('polarity_rules', 'window_masks') }}
),

matches as (
    select * from {{ ref('polarity_rules', 'candidate_matches') }}
),

parts as (
    select
        confirmed.candidate_key,
        confirmed.prior_polarity,
        confirmed.effect,
        confirmed.is_filler,
        confirmed.flips - confirmed.expected_flips as excess,
        {{ masked_slots('confirmed', 'masks.mask') }}
    from confirmed
    cross join masks
    where (masks.mask & confirmed.mask) = masks.mask and masks.mask != confirmed.mask
),

pairs as (
    select
        shorter.candidate_key as shorter_key,
        parts.candidate_key as longer_key,
        shorter.effect >= {{ var('polarity_rule_near_effect') }} * parts.effect as is_near,
        not shorter.is_negator
        and parts.excess
        >= {{ var('polarity_rule_carried_share') }} * (shorter.flips - shorter.expected_flips)
        -- `to be *` is only the common part of `used to be *` and `supposed to be *`.
        * case when shorter.is_filler and not parts.is_filler then 0.5 else 1 end as is_carried
    from parts
    inner join confirmed as shorter
        on
            parts.prior_polarity = shorter.prior_polarity
            {%- for slot in range(1, 7) %}
                and parts.c{{ slot }} = shorter.c{{ slot }}
            {%- endfor %}
),

-- `used _ _ *` gives way to `used to be *`, and then `is not *` to `not *`.
carried as (
    select shorter_key as candidate_key from pairs
    where is_carried
),

redundant as (
    select candidate_key from carried
    union
    select longer_key as candidate_key from pairs
    where is_near and shorter_key not in (select carried.candidate_key from carried)
),

remaining as (
    select * from confirmed
    where candidate_key not in (select redundant.candidate_key from redundant)
),

-- Patterns that merely overlap compete: a clue counts for the strongest that it matches.
won as (
    select matches.*
    from matches
    inner join remaining on matches.candidate_key = remaining.candidate_key
    qualify row_number() over (
        partition by matches.review_key, matches.position
        order by remaining.effect desc, remaining.candidate_key asc
    ) = 1
),

own_counts as (
    select
        candidate_key,
        count(*) as support,
        sum(is_flip) as flips,
        cast(sum(expected) as double) as expected_flips
    from won
    group by all
)

select remaining.*
from remaining
left join own_counts as own on remaining.candidate_key = own.candidate_key
where
    remaining.is_negator
    or (
        own.flips - own.expected_flips
        > (1 - {{ var('polarity_rule_carried_share') }}) * (remaining.flips - remaining.expected_flips)
        and {{ flip_z('own.support', 'own.flips', 'own.expected_flips') }} > {{ var('polarity_rule_min_z') }}
    )
