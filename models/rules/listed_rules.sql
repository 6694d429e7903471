-- The word lists as rules, at each distance that fits a window. A listed negator always negates. A
-- listed shifter is a prior: it negates unless its slope, with that prior, is not a negator's.
{{ config(materialized='ephemeral') }}
{#- Before any review, "not" and "lacks" take a word's weight halfway to its opposite. #}
{%- set expected = -0.5 %}

with phrases as (
    select * from {{ ref('polarity_rules', 'influences') }}
    where
        (role in ('negator', 'false_negator', 'general_shifter', 'positive_shifter', 'negative_shifter') and not is_mined
        or role = 'contrast')
        and {{ var('polarity_use_rules') }}
),

slopes as (
    select * from {{ ref('polarity_rules', 'candidate_slopes') }}
),

placed as (
    select
        phrases.role,
        concat(phrases.phrase, repeat(' _', gaps.n), ' *') as pattern
    from phrases
    cross join (values (0), (1), (2)) as gaps (n)
    where length(phrases.phrase) - length(replace(phrases.phrase, ' ', '')) + gaps.n < 3
),

-- Moving a normal prior's mean moves the estimate by the share of its precision that the prior has.
estimated as (
    select
        placed.*,
        coalesce(slopes.multiplier + ({{ expected }} - 1) * 4 * power(slopes.standard_error, 2), {{ expected }})
            as multiplier
    from placed
    left join slopes on placed.pattern = slopes.pattern
)

select
    pattern,
    case role
        when 'general_shifter' then 'both'
        when 'positive_shifter' then 'negative'
        when 'negative_shifter' then 'positive'
    end as polarity,
    case when role in ('contrast', 'false_negator') then 1 else {{ rounded('multiplier') }} end as multiplier,
    case when role in ('contrast', 'false_negator') then 'blocks' else 'negates' end as action
from estimated
where role not like '%shifter' or multiplier < {{ var('polarity_negator_multiplier') }}
