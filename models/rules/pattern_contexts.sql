with counts as (
    select * from {{ ref('polarity_rules', 'pattern_counts') }}
),

candidates as (
    select
        screened.*,
        counts.support,
        case when screened.prior_polarity = 'positive' then -1 else 1 end as direction,
        concat_ws(
            ' ', '', screened.n1, screened.n2, screened.n3, '*', screened.n4, screened.n5, screened.n6, ''
        ) as words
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

-- A listed phrase, such as "used to", vouches for its words.
vouched as (
    select distinct candidates.candidate_key
    from candidates
    inner join roles on candidates.words like concat('% ', roles.phrase, ' %')
    where roles.is_influencer and roles.phrase like '% %'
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
        cast(sum({{ exact('case when is_negator then 0 else push end') }}) as double) as push
    from pattern_words
    group by all
)

select
    contexts.candidate_key,
    contexts.has_negator,
    contexts.has_sentiment_word,
    contexts.has_influencer or vouched.candidate_key is not null as has_influencer,
    contexts.is_filler and vouched.candidate_key is null as is_filler,
    case when vouched.candidate_key is null then contexts.push else 0 end as push
from contexts
left join vouched on contexts.candidate_key = vouched.candidate_key
