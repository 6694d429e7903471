-- The features at each token: its word, plain or negated, and the pair that it ends. Learning and
-- scoring both read them here.
{{ config(materialized='view') }}

with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

-- A pair that ends in a reversed word stands only if it starts with the rule's own word: "not good"
-- does, but not the "very good" of "not very good".
shifts as (
    select
        shifts.review_key,
        shifts.position,
        shifts.rule_key,
        rules.action = 'negates' as is_negated,
        case when rules.action = 'negates' then 1 else rules.multiplier end as multiplier,
        rules.action = 'scales' or rules.action = 'negates' and rules.n3 is not null as keeps_phrase
    from {{ ref('polarity_rules', 'shifts') }} as shifts
    inner join rules on shifts.rule_key = rules.rule_key
),

positions as (
    select
        review_key,
        terms,
        breaks,
        {{ length_scale(item_count('terms')) }} as scale,
        {{ unnest_positions('terms') }}
    from tokens
    {{ list_estimate() }}
)

select
    positions.review_key,
    positions.position,
    positions.code as term_code,
    positions.scale,
    shifts.rule_key,
    coalesce(shifts.is_negated, false) as is_negated,
    coalesce(shifts.multiplier, 1) as multiplier,
    case
        when {{ element('positions.breaks', 'positions.position') }} = 0 and coalesce(shifts.keeps_phrase, true)
            then {{ phrase_code(element('positions.terms', 'positions.position - 1'), 'positions.code') }}
    end as phrase_code
from positions
left join shifts on positions.review_key = shifts.review_key and positions.position = shifts.position
