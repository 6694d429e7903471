-- The regression's matrix, as rows. A feature that a text has twice has two.
{{ config(materialized='view') }}

with examples as (
    select * from {{ ref('polarity_rules', 'example_texts') }}
    where not is_held_out
)

{{ design_matrix('examples') }}
