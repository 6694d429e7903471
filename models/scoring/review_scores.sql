-- Each review's score, which is the sum of its clues, and the verdict on it. A text is neutral unless
-- an opinion agrees with its score, since topics alone add up to a confident one. It is mixed when
-- its opinion words of each sign come to a clear word's worth, and to half of the others.
{%- set clear_word, balance = 0.3, 0.5 %}

with reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

clues as (
    select * from {{ ref('polarity_rules', 'clues') }}
),

calibration as (
    select * from {{ ref('polarity_rules', 'model_settings') }}
),

sums as (
    select
        review_key,
        cast(sum(word_contribution + phrase_contribution) as double) as score,
        {%- for name, test in (('praise', '> 0'), ('complaint', '< 0')) %}
            abs(sum(case when is_opinion and word_contribution {{ test }} then word_contribution else 0 end))
                as {{ name }},
            bool_or(is_opinion_phrase and phrase_contribution {{ test }}) as has_{{ name }}_phrase,
        {%- endfor %}
        count(nullif(word_contribution, 0)) + count(phrase_key) as clue_count,
        count(case when word_contribution != 0 then rule_key end) as shifted_count
    from clues
    group by review_key
)

select
    reviews.review_id,
    coalesce(sums.score, 0) as score,
    case
        when sums.score > 0 and (sums.praise > 0 or sums.has_praise_phrase) then 'positive'
        when sums.score < 0 and (sums.complaint > 0 or sums.has_complaint_phrase) then 'negative'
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
