-- Compiled by dbt: edit the model, then run `make sql`. Reads: word_priors
-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
with priors as (
    select * from word_priors
)
select
    term,
    prior_polarity
from priors
where is_paper_clue and source = 'learned'
