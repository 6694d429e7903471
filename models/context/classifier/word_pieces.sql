-- Each word's runs of 3 to 5 letters that start within its first 16, so that inflections share weight.
with padded as (
    select distinct
        word,
        '<' || word || '>' as letters
    from {{ source('polarity_rules', 'context_tokens') }}
)

select distinct
    padded.word,
    substr(padded.letters, starts.n, sizes.n) as piece
from padded
cross join {{ numbers('starts', 1, 16) }}
cross join {{ numbers('sizes', 3, 5) }}
where starts.n + sizes.n - 1 <= length(padded.letters)
