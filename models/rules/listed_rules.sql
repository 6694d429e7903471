-- The word lists' rules, with the multipliers that the ratings give them. A listed negator always
-- negates. A listed shifter negates unless its multiplier is clearly above a negator's.
{{ config(materialized='ephemeral') }}

with lists as (
    select * from {{ source('polarity_rules', 'influencers') }}
    where {{ var('polarity_use_rules') }}
),

slopes as (
    select * from {{ ref('polarity_rules', 'candidate_slopes') }}
),

patterns as (
    {{ listed_patterns('lists') }}
),

estimated as (
    select
        patterns.*,
        coalesce(slopes.standard_error, 0) as standard_error,
        -- Moving a normal prior's mean moves the estimate by the share of its precision that the prior has.
        slopes.multiplier
        + (patterns.multiplier - 1) * {{ slope_precision() }} * power(slopes.standard_error, 2) as estimate
    from patterns
    left join slopes on patterns.pattern = slopes.pattern and patterns.action in ('negates', 'scales')
)

select
    pattern,
    action,
    polarity,
    case when estimate is null then multiplier else {{ rounded('least(estimate, 1)') }} end as multiplier
from estimated
where
    role not like '%shifter'
    or coalesce(estimate, multiplier) - 2 * standard_error < {{ var('polarity_negator_multiplier') }}
