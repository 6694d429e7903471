-- Compiled by dbt: edit the model, then run `make sql`. Reads: example_occurrences features
-- The regression's matrix, as rows. A feature that a text has twice has two.
with occurrences as (
    select * from example_occurrences
),
features as (
    select * from features
)
select
    occurrences.example_key,
    features.feature_key,
    cast(occurrences.value as float) as value
from occurrences
inner join features
    on occurrences.is_rehearsal = features.is_rehearsal and occurrences.feature_code = features.feature_code
