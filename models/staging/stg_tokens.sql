-- The loader's tokens.
select
    review_key,
    text_key,
    coalesce(tokens, terms) as tokens,
    terms,
    breaks,
    clause_lengths,
    part_ends,
    passage_starts,
    passage_links,
    question_ends
from {{ source('polarity_rules', 'review_tokens') }}
