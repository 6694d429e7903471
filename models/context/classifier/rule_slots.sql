-- The filled slots of the shifter rules. `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with rules as (
    select * from {{ ref('polarity_rules', 'shifter_rules') }}
),

slots as (
    select
        rules.rule_id,
        rules.prior_polarity,
        rules.kind,
        case when slot.n <= 3 then slot.n - 4 else slot.n - 3 end as distance,
        {{ in_slot('rules.n', 'slot.n') }} as term
    from rules
    cross join {{ numbers('slot', 1, 6) }}
)

select
    *,
    cast(count(*) over (partition by rule_id) as int) as slot_count
from slots
where term is not null
