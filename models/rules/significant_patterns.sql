-- The candidates whose multiplier differs clearly from their baseline and from that of any part of them.
{#- A difference in multipliers under 0.3 is not worth a rule. A longer pattern that has most of a
    shorter one's matches is the fuller name for it, as `used to be *` is for `used _ _ *`. #}
{%- set least_difference, most_matches = 0.3, 0.6 %}

with candidates as (
    select
        *,
        -- Words of degree are a handful, where other candidates are thousands and some pass by chance.
        {{ var('polarity_rule_min_z') }} - case when is_degree_word then 1 else 0 end as least_z
    from {{ ref('polarity_rules', 'candidate_slopes') }}
),

-- Each slot that a pattern spans multiplies the candidates, and so raises the z that it needs.
significant as (
    select * from candidates
    where
        abs(multiplier - case when is_degree_word then baseline else 1 end) > {{ least_difference }}
        and (multiplier < 1 or may_intensify)
        and abs(z) > least_z + ({{ word_count('pattern') }} - 2) / 2
),

negators as (
    select words from significant
    where multiplier < {{ var('polarity_negator_multiplier') }}
),

parts as (
    select
        longer.pattern_key,
        shorter.pattern_key as part_key,
        abs(shorter.z) as part_z,
        longer.uses > {{ most_matches }} * shorter.uses as is_fuller,
        shorter.words in (select negators.words from negators)
        or abs(longer.multiplier - 1) - abs(shorter.multiplier - 1) - 2 * longer.standard_error
        < {{ least_difference }} as is_redundant
    from significant as longer
    inner join significant as shorter
        on longer.mask != shorter.mask and {{ matches('longer', 'shorter.mask', 'shorter') }}
),

replaced as (
    select part_key from parts
    where is_fuller
),

judged as (
    select
        pattern_key,
        bool_or(is_redundant) and not bool_or(is_fuller) as is_redundant,
        max(part_z) as part_z
    from parts
    group by pattern_key
)

select
    significant.*,
    -- A pattern is as sure as any of its own parts.
    greatest(abs(significant.z), coalesce(judged.part_z, 0)) as sureness
from significant
left join judged on significant.pattern_key = judged.pattern_key
where
    not coalesce(judged.is_redundant, false)
    and significant.pattern_key not in (select replaced.part_key from replaced)
