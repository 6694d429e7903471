-- Compiled by dbt: edit the model, then run `make sql`. Reads: rule_entries
-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
with entries as (
    select * from rule_entries
)
select
    entry as term,
    polarity as prior_polarity
from entries
where kind = 'clue' and 'lexicon' not in (select others.kind from entries as others)
