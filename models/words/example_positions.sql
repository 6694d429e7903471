-- The tokens of the examples. Each keeps its text's lists beside it, for cutting windows.
{{ config(materialized='ephemeral') }}

with examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
)

select
    examples.*,
    tokens.terms,
    tokens.breaks,
    {{ unnest_positions('tokens.terms') }}
from tokens
inner join examples on tokens.review_key = examples.review_key
{{ row_estimate() }}
