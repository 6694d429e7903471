-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with entries as (
    select * from {{ ref('polarity_rules', 'rule_entries') }}
)

select
    entry as term,
    polarity as prior_polarity
from entries
where kind = 'clue' and 'lexicon' not in (select others.kind from entries as others)
