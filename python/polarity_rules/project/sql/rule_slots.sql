-- Compiled by dbt: edit the model, then run `make sql`. Reads: shifter_rules
-- The filled slots of the shifter rules. `polarity train` keeps a copy.
with rules as (
    select * from shifter_rules
),
slots as (
    select
        rules.rule_id,
        rules.prior_polarity,
        rules.kind,
        case when slot.n <= 3 then slot.n - 4 else slot.n - 3 end as distance,
        case slot.n when 1 then rules.n1 when 2 then rules.n2 when 3 then rules.n3 when 4 then rules.n4 when 5 then rules.n5 when 6 then rules.n6 end as term
    from rules
    cross join (values (1), (2), (3), (4), (5), (6)) as slot (n)
)
select
    *,
    cast(count(*) over (partition by rule_id) as int) as slot_count
from slots
where term is not null
