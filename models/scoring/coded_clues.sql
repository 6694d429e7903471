-- Every term's code, with its prior polarity if it is a clue.
with entries as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
    where kind = 'clue'
),

terms as (
    select * from {{ ref('polarity_rules', 'terms') }}
    where term_code is not null
)

select
    terms.term_code,
    entries.entry as clue,
    entries.polarity,
    coalesce(entries.note != 'learned', false) as is_listed
from terms
left join entries on terms.term = entries.entry
