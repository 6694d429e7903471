with vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

influencers as (
    select * from {{ source('polarity_rules', 'influencers') }}
)

select
    code,
    term,
    min(code) over (partition by term) as term_code,
    code = min(code) over (partition by term) as is_first_spelling,
    term in (
        select influencers.phrase from influencers
        where influencers.role = 'contrast'
    ) as is_contrast,
    term in (
        select influencers.phrase from influencers
        where influencers.role = 'negator'
    ) as is_negator,
    prior_polarity is not null as is_in_lexicon
from vocabulary
