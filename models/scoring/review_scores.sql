-- Each review's score, which is the sum of its clues, and the verdict on it. A text is neutral unless
-- an opinion agrees with its score, since topics alone add up to a confident one. It is mixed when
-- the strengths of its opinions of each sign come to a clear word's, and to 40% of the other sign's.
{%- set clear_word, balance = 2, 0.4 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where {{ in_batch() }}
),

clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
    where {{ in_batch() }}
),

settings as (
    select * from {{ ref('polarity_rules', 'calibration_settings') }}
),

tokens as (
    select * from {{ ref('polarity_rules', 'stg_tokens') }}
    where {{ in_batch() }}
),

shifts as (
    select * from {{ ref('polarity_rules', 'shifts') }}
    where {{ in_batch() }}
),

sums as (
    select
        review_key,
        sum(points) / 1e4 as score,
        sum(strength * cast(points > 0 as int)) as praise,
        sum(strength * cast(points < 0 as int)) as complaint,
        cast(sum(cast(word_points != 0 as int) + cast(has_phrase as int)) as bigint) as clue_count,
        count(case when word_points != 0 then rule_key end) as shifted_count
    from clues
    group by review_key
),

-- Texts in which nothing is known may lean one way, but "not foldable" is not one of them.
scored as (
    select
        tokens.review_key,
        sums.praise,
        sums.complaint,
        sums.clue_count,
        sums.shifted_count,
        settings.slope,
        coalesce(
            sums.score,
            case
                when {{ item_count('tokens.breaks') }} = 0 then 0
                when tokens.review_key in (select shifts.review_key from shifts) then 0
                else settings.unknown_score
            end
        ) as score
    from tokens
    left join sums on tokens.review_key = sums.review_key
    cross join settings
)

select
    reviews.review_id,
    scored.score,
    case
        when scored.clue_count is null then 'unknown'
        when scored.score > 0 and scored.praise > 0 then 'positive'
        when scored.score < 0 and scored.complaint > 0 then 'negative'
        else 'neutral'
    end as label,
    coalesce(scored.clue_count, case when scored.score != 0 then 1 else 0 end) as clue_count,
    coalesce(scored.shifted_count, 0) as shifted_count,
    reviews.review_key,
    {{ rounded(calibrated('scored.score', 'scored.slope')) }} as probability,
    coalesce(
        least(scored.praise, scored.complaint)
        >= greatest({{ clear_word }}, {{ balance }} * greatest(scored.praise, scored.complaint)),
        false
    ) as is_mixed,
    reviews.source
from reviews
inner join scored on reviews.review_key = scored.review_key
