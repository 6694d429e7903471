-- Compiled by dbt: edit the model, then run `make sql`. Reads: examples stg_tokens
-- The tokens of the examples. Each keeps its text's lists beside it, for cutting windows.
with examples as (
    select * from examples
),
tokens as (
    select * from stg_tokens
)
select
    examples.*,
    tokens.terms,
    tokens.breaks,
    unnest(tokens.terms) as code, cast(generate_subscripts(tokens.terms, 1) as int) as position
from tokens
inner join examples on tokens.review_key = examples.review_key
cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
