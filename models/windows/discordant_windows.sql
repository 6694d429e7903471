with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

clue_words as (
    select * from {{ ref('polarity_rules', 'clue_words') }}
),

-- Each position keeps its review's list beside it: joining the list back costs gigabytes.
positions as (
    select
        review_key,
        review_polarity,
        tokens,
        {{ unnest_positions('tokens') }}
    from reviews
    where review_polarity is not null
),

discordant_clues as (
    select positions.*
    from positions
    inner join clue_words on positions.code = clue_words.code
    where positions.review_polarity != clue_words.prior_polarity
)

select
    -- A review has at most 100,000 characters, so its positions fit in 17 bits.
    discordant_clues.review_key * 131072 + discordant_clues.position as window_id,
    discordant_clues.review_polarity,
    {{ window_slots('discordant_clues') }}
from discordant_clues
