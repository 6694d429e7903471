-- The candidates whose multiplier differs clearly from their baseline and from that of any part of them.
{#- A difference in multipliers under 0.3 is not worth a rule. A longer pattern that has 70% of a
    shorter one's precision has about as many of its matches, and is the fuller name for it. #}
{%- set least_difference, most_matches = 0.3, 0.7 %}

with significant as (
    select * from {{ ref('polarity_rules', 'candidate_slopes') }}
    where abs(z) > {{ var('polarity_rule_min_z') }} and abs(multiplier - 1) > {{ least_difference }}
),

parts as (
    select
        longer.pattern_key,
        shorter.pattern_key as part_key,
        abs(shorter.z) as part_z,
        power(shorter.standard_error / longer.standard_error, 2) > {{ most_matches }} as is_fuller,
        shorter.multiplier < {{ var('polarity_negator_multiplier') }}
        or abs(longer.multiplier - 1) - abs(shorter.multiplier - 1) < {{ least_difference }} as is_redundant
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
        bool_or(is_redundant) as is_redundant,
        max(part_z) as part_z
    from parts
    where part_key not in (select replaced.part_key from replaced)
    group by pattern_key
)

select
    significant.*,
    -- A pattern comes before its own parts.
    cast(row_number() over (
        order by
            greatest(abs(significant.z), coalesce(judged.part_z, 0)) desc,
            bit_count(significant.mask) desc,
            significant.pattern asc
    ) as int) as precedence
from significant
left join judged on significant.pattern_key = judged.pattern_key
where
    not coalesce(judged.is_redundant, false)
    and significant.pattern_key not in (select replaced.part_key from replaced)
