-- The rated texts that aspects are learned from: all, or as many as hold the sample's tokens.
-- They are taken by their hash, so the sample is the same on every run and engine.
with tokens as (
    select * from {{ ref('polarity_rules', 'early_tokens') }}
),

examples as (
    select * from {{ ref('polarity_rules', 'early_examples') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'early_reviews') }}
),

totals as (
    select greatest(sum({{ item_count('tokens.terms') }}), 1) as token_count
    from tokens
    inner join examples on tokens.review_key = examples.review_key
),

chosen as (
    select examples.review_key
    from examples
    cross join totals
    where (examples.text_key % 999983) / 999983 < {{ var('polarity_aspect_sample_tokens') }} / totals.token_count
)

select
    tokens.review_key,
    tokens.text_key,
    tokens.tokens,
    tokens.terms,
    tokens.breaks,
    reviews.product,
    reviews.text,
    reviews.stars <= 3 as is_low
from tokens
inner join chosen on tokens.review_key = chosen.review_key
inner join reviews on tokens.review_key = reviews.review_key
