-- Compiled by dbt: edit the model, then run `make sql`. Reads: context_tokens
-- Each word's runs of 3 to 5 letters that start within its first 16, so that inflections share weight.
with padded as (
    select distinct
        word,
        '<' || word || '>' as letters
    from context_tokens
)
select distinct
    padded.word,
    substr(padded.letters, starts.n, sizes.n) as piece
from padded
cross join (values (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15), (16)) as starts (n)
cross join (values (3), (4), (5)) as sizes (n)
where starts.n + sizes.n - 1 <= length(padded.letters)
