-- Compiled by dbt: edit the model, then run `make sql`. Reads: reviews
-- The loader's reviews.
select * from reviews
