with counts as (
    select * from {{ ref('polarity_rules', 'pattern_counts') }}
),

contexts as (
    select * from {{ ref('polarity_rules', 'pattern_contexts') }}
),

influencers as (
    select * from {{ source('polarity_rules', 'influencers') }}
),

candidates as (
    select
        screened.*,
        counts.support,
        counts.flips,
        counts.expected_flips,
        counts.flipped_words,
        counts.top_word_excess,
        counts.z,
        counts.effect,
        contexts.has_negator,
        contexts.has_influencer,
        contexts.has_sentiment_word,
        contexts.is_filler,
        counts.effect - contexts.push as own_effect
    from {{ ref('polarity_rules', 'screened_candidates') }} as screened
    inner join counts on screened.candidate_key = counts.candidate_key
    inner join contexts on screened.candidate_key = contexts.candidate_key
)

select
    *,
    has_negator and bit_count(mask) = 1 as is_negator,
    {{ rule_id() }} as rule_id,
    {{ pattern_text() }} as pattern
from candidates
where
    flips >= {{ var('polarity_rule_min_flips') }}
    and z > min_z
    -- A neighbour that is just another sentiment word, as in `good _ *`, shifts nothing.
    and not has_sentiment_word
    and own_effect > {{ var('polarity_rule_min_effect') }}
    and z * own_effect > {{ var('polarity_rule_min_z') }} * effect
    -- Nor does a set phrase of one clue, such as "free trial", unless it is a negation.
    and (
        has_negator
        or top_word_excess < {{ var('polarity_rule_carried_share') }} * (flips - expected_flips)
    )
    -- Topics and filler have mild effects, so a pattern with no listed word needs twice as much,
    -- or three times if it does not touch the clue.
    and (
        has_influencer
        or effect > case when (mask & 12) = 0 then 3 else 2 end * {{ var('polarity_rule_min_effect') }}
        or not exists (select 1 from influencers)
    )
    -- Function words shift only what they touch: `would be *`, but not `i _ _ *`.
    and not (is_filler and (mask & 12) = 0)
