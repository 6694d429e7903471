with review_tokens as (
    select
        review_key,
        stars,
        tokens,
        terms[len(tokens) + 1:] as emoji,
        array_to_string(list_transform(breaks[:len(tokens)], lambda b: ' ,.'[b + 1]), '') as breaks
    from {{ source('polarity_rules', 'review_tokens') }}
    inner join {{ source('polarity_public', 'reviews') }} using (review_key)
),

measured as (
    select
        *,
        {{ item_count('tokens') }} as token_count
    from review_tokens
)

select
    review_key,
    tokens,
    breaks,
    emoji,
    token_count,
    case
        when stars >= 4 then 'positive'
        when stars <= 2 then 'negative'
    end as review_polarity,
    -- A rating says more about each word of a short review than of a long one.
    {{ exact('1 / sqrt(greatest(token_count, 1))') }} as vote
from measured
