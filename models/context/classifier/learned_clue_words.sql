-- The words that serve as clues because there is no lexicon. `polarity train` keeps a copy.
{{ config(materialized='ephemeral') }}

with priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
)

select
    term,
    prior_polarity
from priors
where
    prior_polarity is not null and listed_value = 0
    and (select count(*) from {{ source('polarity_rules', 'lexicon') }}) = 0
