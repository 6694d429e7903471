-- Compiled by dbt: edit the model, then run `make sql`. Reads: features fitted_weights
-- The fitted weights that are large enough to keep. Two decimals keep the saved file short, and small
-- changes out of its diffs.
with features as (
    select * from features
    where not is_rehearsal
),
fitted as (
    select * from fitted_weights
)
select
    features.*,
    floor(fitted.weight * 100 + 0.500001) / 100 as fitted_weight
from features
inner join fitted on features.feature_key = fitted.feature_key
-- A common word is all that many short reviews say, so it is kept at a fifth of the weight.
where
    abs(fitted.weight) >= 0.15
    * case when features.kind = 'word' and features.support >= 100 then 0.2 else 1 end
