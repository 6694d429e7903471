-- The regression's matrix, as rows. A feature that a text has twice has two.
{{ config(materialized='view') }}

with occurrences as (
    select * from {{ ref('polarity_rules', 'example_occurrences') }}
),

features as (
    select * from {{ ref('polarity_rules', 'features') }}
)

select
    occurrences.example_key,
    features.feature_key,
    cast(occurrences.value as float) as value
from occurrences
inner join features
    on occurrences.is_rehearsal = features.is_rehearsal and occurrences.feature_code = features.feature_code
