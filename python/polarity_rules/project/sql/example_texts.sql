-- Compiled by dbt: edit the model, then run `make sql`. Reads: fit_examples stg_tokens
-- The rows of the regression, with their tokens.
with examples as (
    select * from fit_examples
),
tokens as (
    select * from stg_tokens
)
select
    examples.*,
    tokens.terms,
    tokens.breaks,
    tokens.clause_lengths,
    cast(len(tokens.terms) as int) as length
from tokens
inner join examples on tokens.review_key = examples.review_key
