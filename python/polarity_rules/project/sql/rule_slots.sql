-- Compiled by dbt: edit the model, then run `make sql`. Reads: influences shifter_rules
-- The filled slots of the shifter rules, each with the paper's kind of shifter that its rule acts as.
-- `polarity train` keeps a copy.
with rules as (
    select * from shifter_rules
),
negators as (
    select distinct phrase from influences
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
                when 1 then rules.n1
                when 2 then rules.n2
                when 3 then rules.n3
                when 4 then rules.n4
                when 5 then rules.n5
                when 6 then rules.n6
        end as term
    from rules
    cross join (values (1), (2), (3), (4), (5), (6)) as slot (n)
)
select
    slots.rule_id,
    slots.prior_polarity,
    case
        -- The paper's shifters reverse a word, so a rule that only weakens it is a feature of its own.
        when slots.multiplier >= 0.15 then 'softener'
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
