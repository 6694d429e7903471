-- The first paper's windows, around each clue whose prior polarity opposes its review's.
{{ config(materialized='view') }}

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

vocabulary as (
    select * from {{ source('polarity_rules', 'vocabulary') }}
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
    where (select count(*) from {{ source('polarity_rules', 'lexicon') }}) = 0
),

-- The lexicon's words or, with none, the learned clues.
clue_words as (
    select
        vocabulary.code,
        coalesce(vocabulary.prior_polarity, priors.prior_polarity) as prior_polarity
    from vocabulary
    left join priors on vocabulary.term_code = priors.term_code
    where coalesce(vocabulary.prior_polarity, priors.prior_polarity) is not null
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
    review_key,
    position,
    review_polarity,
    {{ window_slots('tokens', 'position') }}
from discordant_clues
