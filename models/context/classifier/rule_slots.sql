-- The filled slots of the shifter rules, each with the paper's kind of shifter that its rule acts as.
-- `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with rules as (
    select * from {{ ref('polarity_rules', 'shifter_rules') }}
),

negators as (
    select distinct phrase from {{ ref('polarity_rules', 'influences') }}
    where role = 'negator'
),

slots as (
    select
        rules.rule_id,
        rules.prior_polarity,
        rules.kind,
        rules.multiplier,
        case when slot.n <= 3 then slot.n - 4 else slot.n - 3 end as distance,
        case slot.n
            {%- for n in range(1, 7) %}
                when {{ n }} then rules.n{{ n }}
            {%- endfor %}
        end as term
    from rules
    cross join {{ numbers('slot', 1, 6) }}
)

select
    slots.rule_id,
    slots.prior_polarity,
    case
        -- The paper's shifters reverse a word, so a rule that only weakens it is a feature of its own.
        when slots.multiplier >= {{ var('polarity_negator_multiplier') }} then 'softener'
        -- Negation would reverse a positive or negative shifter again.
        when count(negators.phrase) over (partition by slots.rule_id) > 0 then 'general'
        else slots.kind
    end as kind,
    slots.distance,
    slots.term,
    cast(count(*) over (partition by slots.rule_id) as int) as slot_count
from slots
left join negators on slots.term = negators.phrase
where slots.term is not null
