-- The rows of the regression, with their tokens.
{{ config(materialized='ephemeral') }}

with examples as (
    select * from {{ ref('polarity_rules', 'fit_examples') }}
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
)

select
    examples.*,
    tokens.terms,
    tokens.breaks,
    tokens.clause_lengths,
    {{ item_count('tokens.terms') }} as length
from tokens
inner join examples on tokens.review_key = examples.review_key
