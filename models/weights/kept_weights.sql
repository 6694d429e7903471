-- The fitted weights that are large enough to keep. Two decimals keep the saved file short, and small
-- changes out of its diffs.
{{ config(materialized='ephemeral') }}

with features as (
    select * from {{ ref('polarity_rules', 'features') }}
    where not is_rehearsal
),

fitted as (
    select * from {{ ref('polarity_rules', 'fitted_weights') }}
)

select
    features.*,
    floor(fitted.weight * 100 + 0.500001) / 100 as fitted_weight
from features
inner join fitted on features.feature_key = fitted.feature_key
-- A common word is all that many short reviews say, so it is kept at a fifth of the weight.
where
    abs(fitted.weight) >= {{ var('polarity_least_weight') }}
    * case when features.kind = 'word' and features.support >= 100 then 0.2 else 1 end
