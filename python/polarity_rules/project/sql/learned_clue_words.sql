-- Compiled by dbt: edit the model, then run `make sql`. Reads: lexicon word_priors
-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
with priors as (
    select * from word_priors
)
select
    term,
    prior_polarity
from priors
where
    prior_polarity is not null and listed_value = 0
    and (select count(*) from lexicon) = 0
