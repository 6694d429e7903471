-- The examples with their tokens.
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
    tokens.clause_lengths
from tokens
inner join examples on tokens.review_key = examples.review_key
