with counts as (
    select * from {{ ref('polarity_rules', 'pattern_counts') }}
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
        case when screened.prior_polarity = 'positive' then -1 else 1 end as direction
    from {{ ref('polarity_rules', 'screened_candidates') }} as screened
    inner join counts on screened.candidate_key = counts.candidate_key
),

priors as (
    select * from {{ ref('polarity_rules', 'word_priors') }}
),

roles as (
    select
        phrase,
        bool_or(role = 'negator') as is_negator,
        bool_or(role not in ('function', 'connector', 'objective_shifter')) as is_influencer,
        bool_and(role in ('function', 'connector')) as is_filler
    from {{ source('polarity_rules', 'influencers') }}
    group by all
),

-- `push` is how far a pattern's word moves a review toward the flip when it is used elsewhere.
pattern_words as (
    select
        candidates.candidate_key,
        coalesce(roles.is_negator and slots.slot <= 3, false) as is_negator,
        coalesce(roles.is_influencer and (slots.slot <= 3 or not roles.is_negator), false)
            as is_influencer,
        coalesce(roles.is_filler, false) as is_filler,
        priors.is_paper_clue and not coalesce(roles.is_influencer, false) as is_clue,
        candidates.direction * priors.lexicon_weight as lexicon_push,
        greatest(candidates.direction * priors.overall_weight, 0)
        * (1 - candidates.support / priors.review_count) as push
    from candidates
    cross join (values (1), (2), (3), (4), (5), (6)) as slots (slot)
    inner join priors on priors.term = {{ in_slot('candidates.n', 'slots.slot') }}
    left join roles on priors.term = roles.phrase
),

contexts as (
    select
        candidate_key,
        bool_or(is_negator) as has_negator,
        bool_or(is_influencer) as has_influencer,
        bool_and(is_filler) as is_filler,
        bool_or(is_clue and (lexicon_push > 0 or push > 0.8)) as has_sentiment_word,
        sum({{ exact('case when is_negator then 0 else push end') }}) as push
    from pattern_words
    group by all
)

select
    candidates.*,
    contexts.is_filler,
    contexts.has_negator and bit_count(candidates.mask) = 1 as is_negator,
    {{ rule_id() }} as rule_id,
    {{ pattern_text() }} as pattern
from candidates
inner join contexts on candidates.candidate_key = contexts.candidate_key
where
    candidates.flips >= {{ var('polarity_rule_min_flips') }}
    and candidates.z > candidates.min_z
    -- Topics and filler have mild effects, so a pattern with no listed word needs twice as much.
    and (
        contexts.has_influencer
        or candidates.effect > 2 * {{ var('polarity_rule_min_effect') }}
        or not exists (select 1 from roles)
    )
    -- Function words shift only what they touch: `would be *`, but not `i _ _ *`.
    and not (contexts.is_filler and (candidates.mask & 12) = 0)
    -- A neighbour that is just another sentiment word, as in `good _ *`, shifts nothing.
    and not contexts.has_sentiment_word
    and candidates.effect - contexts.push > {{ var('polarity_rule_min_effect') }}
    and candidates.z * (candidates.effect - contexts.push)
    > {{ var('polarity_rule_min_z') }} * candidates.effect
    -- Nor does a set phrase of one clue, such as "free trial", unless it is a negation.
    and (
        contexts.has_negator
        or candidates.top_word_excess
        < {{ var('polarity_rule_carried_share') }} * (candidates.flips - candidates.expected_flips)
    )
