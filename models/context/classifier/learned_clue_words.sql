-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
)

select
    term,
    prior_polarity
from priors
where is_paper_clue and source = 'learned'
