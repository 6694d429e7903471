-- Compiled by dbt: edit the model, then run `make sql`. Reads: rule_entries terms
-- Every term's code, with a bit for what it is: 1 a positive clue, 2 a negative one and 4 any other word.
with entries as (
    select * from rule_entries
    where kind = 'clue'
),
terms as (
    select * from terms
    where term_code is not null
)
select
    terms.term_code,
    case entries.polarity when 'positive' then 1 when 'negative' then 2 else 4 end as polarity_bit,
    coalesce(entries.note != 'learned', false) as is_listed
from terms
left join entries on terms.term = entries.entry
