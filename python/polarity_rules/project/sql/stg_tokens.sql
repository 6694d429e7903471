-- Compiled by dbt: edit the model, then run `make sql`. Reads: review_tokens
-- The loader's tokens.
select
    review_key,
    text_key,
    coalesce(tokens, terms) as tokens,
    terms,
    breaks,
    clause_lengths
from review_tokens
