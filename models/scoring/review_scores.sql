-- Each review's score, which is the sum of its clues, and the verdict on it. A text is neutral unless
-- an opinion agrees with its score, since topics alone add up to a confident one. It is mixed when
-- its opinions of each sign come to a plain word's worth in a sentence, and to 40% of the others.
{%- set clear_word, balance = 0.2, 0.4 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
    where {{ is_unscored() }}
),

clues as (
    select
        *,
        word_contribution + phrase_contribution as contribution
    from {{ ref('polarity_rules', 'clues') }}
    where {{ is_unscored() }}
),

calibration as (
    select * from {{ ref('polarity_rules', 'model_settings') }}
),

sums as (
    select
        review_key,
        cast(sum(contribution) as double) as score,
        sum(case when is_opinion and contribution > 0 then contribution else 0 end) as praise,
        sum(case when is_opinion and contribution < 0 then -contribution else 0 end) as complaint,
        count(nullif(word_contribution, 0)) + count(phrase_key) as clue_count,
        count(case when word_contribution != 0 then rule_key end) as shifted_count
    from clues
    group by review_key
)

select
    reviews.review_id,
    coalesce(sums.score, 0) as score,
    case
        when sums.score > 0 and sums.praise > 0 then 'positive'
        when sums.score < 0 and sums.complaint > 0 then 'negative'
        when sums.score is not null then 'neutral'
        else 'unknown'
    end as label,
    coalesce(sums.clue_count, 0) as clue_count,
    coalesce(sums.shifted_count, 0) as shifted_count,
    reviews.review_key,
    {{ rounded(calibrated('coalesce(sums.score, 0)', 'calibration.slope')) }} as probability,
    coalesce(
        least(sums.praise, sums.complaint) >= greatest({{ clear_word }}, {{ balance }} * greatest(sums.praise, sums.complaint)),
        false
    ) as is_mixed,
    reviews.source
from reviews
left join sums on reviews.review_key = sums.review_key
cross join calibration
