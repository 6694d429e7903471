-- Compiled by dbt: edit the model, then run `make sql`. Reads: rule_entries terms
-- Every term's code, with its prior polarity if the model has it as a clue.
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
    entries.polarity = 'positive' as is_positive,
    coalesce(entries.note != 'learned', false) as is_listed
from terms
left join entries on terms.term = entries.entry
