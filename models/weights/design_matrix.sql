-- The regression's matrix, as rows. A feature that a text has twice has two.
{{ config(materialized='view') }}

with examples as (
    select * from {{ ref('polarity_rules', 'example_texts') }}
)

{{ design_matrix('examples', 'occurrences.is_rehearsed or not features.is_rehearsal') }}
