-- The first paper's windows, around each clue whose prior polarity opposes its review's.
with reviews as (
    select
        review_key,
        case when {{ star_sign('stars') }} > 0 then 'positive' else 'negative' end as review_polarity
    from {{ ref('polarity_rules', 'stg_reviews') }}
    where
        {{ star_sign('stars') }} != 0
        and (select count(*) from {{ source('polarity_rules', 'pinned_model') }}) = 0
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
),

clue_words as (
    select * from {{ ref('polarity_rules', 'clue_words') }}
),

-- Each position keeps its review's list beside it: joining the list back costs gigabytes.
positions as (
    select
        reviews.review_key,
        reviews.review_polarity,
        tokens.tokens,
        {{ unnest_positions('tokens.tokens') }}
    from tokens
    inner join reviews on tokens.review_key = reviews.review_key
    {{ row_estimate() }}
),

discordant_clues as (
    select positions.*
    from positions
    inner join clue_words on positions.code = clue_words.code
    where positions.review_polarity != clue_words.prior_polarity
)

select
    -- A review has at most 100,000 characters, so its positions fit in 17 bits.
    review_key * 131072 + position as window_id,
    review_polarity,
    {{ window_slots('tokens', 'position') }}
from discordant_clues
