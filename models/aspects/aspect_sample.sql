-- The rated texts that aspects are learned from: all, or as many as hold the sample's tokens.
-- They are taken by their hash, so the sample is the same on every run and engine.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

examples as (
    select * from {{ ref('polarity_rules', 'examples') }}
),

totals as (
    select sum(length) as token_count from examples
),

chosen as (
    select examples.review_key, examples.is_positive
    from examples
    cross join totals
    -- A prime, so that the choice does not depend on any other that is made by this hash.
    where
        examples.text_key % 999983
        < 999983 * ({{ var('polarity_aspect_sample_tokens') }} / totals.token_count)
)

select tokens.*, not coalesce(chosen.is_positive, false) as is_low
from tokens
inner join chosen on tokens.review_key = chosen.review_key
