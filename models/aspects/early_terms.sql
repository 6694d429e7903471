{{ config(materialized='ephemeral') }}
select term_code, term, part_of_speech, stem,
(select max(value) from {{ source('polarity_rules', 'lexicon') }} as l where l.term = v.term) as lexicon_value,
term in (select phrase from {{ source('polarity_rules', 'influencers') }} where role = 'function') as is_function
from {{ source('polarity_rules', 'vocabulary') }} as v where code = term_code
