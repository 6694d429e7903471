-- Compiled by dbt: edit the model, then run `make sql`. Reads: review_tokens
-- The loader's tokens.
select * from review_tokens
