-- The words around which the first paper cuts windows: the lexicon's or, with none, the learned clues.
{{ config(materialized='ephemeral') }}

with vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
)

select
    code,
    prior_polarity
from vocabulary
where prior_polarity is not null
union all
select
    vocabulary.code,
    priors.prior_polarity
from vocabulary
inner join priors on vocabulary.term_code = priors.term_code
where
    priors.prior_polarity is not null
    and (select count(*) from {{ source('polarity_rules', 'lexicon') }}) = 0
