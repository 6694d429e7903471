with mined as (
    select * from {{ ref('polarity_rules', 'mined_patterns') }}
),

influencers as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

overrides as (
    select
        action,
        entry,
        polarity as prior_polarity,
        {{ parsed_slots('entry') }}
    from {{ ref('polarity_rules', 'stg_overrides') }}
    where is_rule
),

-- Phrases that may stand a word or two away from the clue, as in "never had a problem".
-- A false negator, such as "not only", outranks the negator in it and is expected to do nothing.
sliding as (
    select
        polarities.prior_polarity,
        influencers.phrase,
        influencers.role as source,
        case when influencers.role = 'negator' then 1.5 else 9 end as strength,
        case when influencers.role = 'negator' then 1 else 0 end as pull,
        0.85 as decay
    from influencers
    cross join (values ('positive'), ('negative')) as polarities (prior_polarity)
    where influencers.role in ('negator', 'false_negator')
    union all
    select
        prior_polarity,
        concat_ws(' ', n1, n2, n3) as phrase,
        'mined' as source,
        effect as strength,
        least(effect / 2, 1) as pull,
        0.6 as decay
    from mined
    where effect >= {{ var('polarity_rule_slide_effect') }} and (mask & 15) = 8
),

written as (
    select
        sliding.prior_polarity,
        sliding.source,
        concat(sliding.phrase, repeat(' _', gaps.gap), ' *') as entry,
        sliding.strength * power(sliding.decay, gaps.gap) as strength,
        sliding.pull * power(sliding.decay, gaps.gap) as pull
    from sliding
    cross join (values (0), (1), (2)) as gaps (gap)
    where split_part(sliding.phrase, ' ', 4 - gaps.gap) = ''
    union all
    select prior_polarity, 'mined' as source, pattern, effect, least(effect / 2, 1) as pull
    from mined
    union all
    select prior_polarity, 'forced' as source, entry, 99 as strength, 1 as pull
    from overrides
    where action = 'force'
),

parsed as (
    select
        *,
        {{ parsed_slots('entry') }}
    from written
),

merged as (
    select
        prior_polarity,
        n1, n2, n3, n4, n5, n6,
        {{ pattern_text() }} as pattern,
        {{ rule_id() }} as own_id,
        {{ slot_mask() }} as mask,
        {{ anchor_slot() }} as anchor_slot,
        {{ rounded('max(strength)') }} as strength,
        {{ rounded('max(pull)') }} as expected_pull,
        bool_or(source = 'forced') as is_forced,
        bool_or(source = 'negator') as is_negation,
        bool_or(source in ('mined', 'forced')) as is_rule
    from parsed
    group by prior_polarity, n1, n2, n3, n4, n5, n6
),

vetoed as (
    select {{ rule_id() }} as rule_id from overrides
    where action = 'veto'
),

identified as (
    select
        merged.*,
        case
            when mined.rule_id is not null and not merged.is_forced then mined.rule_id
            when bool_or(merged.is_rule) over (partition by merged.own_id) then merged.own_id
        end as rule_id
    from merged
    left join mined on merged.prior_polarity = mined.prior_polarity and merged.pattern = mined.pattern
)

select
    rule_id,
    prior_polarity,
    n1, n2, n3, n4, n5, n6,
    pattern,
    mask,
    anchor_slot,
    strength,
    expected_pull,
    is_forced,
    is_negation,
    -- Where a clue matches several, the lowest key wins.
    cast(row_number() over (order by strength desc, prior_polarity asc, pattern asc) as int)
        as placement_key
from identified
where is_forced or not exists (
    select 1 from vetoed
    where vetoed.rule_id in (identified.own_id, identified.rule_id)
)
