-- The reviews that aspects are learned from, rated or not: all, or as many as hold the sample's tokens.
-- They are taken by their hash, so the sample is the same on every run and engine.
with tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where (select count(*) from {{ source('polarity_rules', 'pinned_model') }}) = 0
),

authors as (
    {{ authored_texts() }}
),

totals as (
    select {{ var('polarity_aspect_sample_tokens') }} / nullif(sum({{ item_count('breaks') }}), 0) as rate
    from tokens
)

select
    tokens.review_key,
    tokens.tokens,
    tokens.breaks,
    authors.author_key
from tokens
inner join authors on tokens.review_key = authors.review_key
-- A prime, so that the choice does not depend on any other that is made by this hash.
where tokens.text_key % 999983 < 999983 * (select totals.rate from totals)
