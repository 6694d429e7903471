-- The fitted weights that are large enough to keep.
{{ config(materialized='ephemeral') }}
{#- Among guesses, a word that the lexicon lacks may only have stood beside one that it has. So it is
    never more than a mild complaint, and a topic such as "billing" is never praise. #}
{%- set mild_complaint = -1.25 %}

with features as (
    select * from {{ ref('polarity_rules', 'features') }}
    where not is_rehearsal
),

basis as (
    select count(*) > 0 as is_guessing from {{ ref('polarity_rules', 'examples') }}
    where is_guessed
),

fitted as (
    select * from {{ ref('polarity_rules', 'fitted_weights') }}
),

bounded as (
    select
        features.*,
        case
            when not basis.is_guessing or features.kind = 'negated' then fitted.weight
            when features.word_class in ('lexicon', 'forced') then fitted.weight
            when features.word_class = 'topic' and fitted.weight > 0 then 0
            else greatest(fitted.weight, {{ mild_complaint }})
        end as bounded_weight
    from features
    inner join fitted on features.feature_key = fitted.feature_key
    cross join basis
)

select
    *,
    {{ saved_weight('bounded_weight') }} as fitted_weight
from bounded
-- A common word is all that many short reviews say, so it is kept at a fifth of the weight.
where
    abs(bounded_weight) >= {{ var('polarity_least_weight') }}
    * case when kind = 'word' and support >= 100 then 0.2 else 1 end
