-- Picks five plain examples of each rule: different words, in different short reviews whose stars
-- oppose the word's prior polarity.
with reviews as (
    select * from {{ source('polarity_public', 'reviews') }}
),

firings as (
    {{ firings() }}
),

rules as (
    select * from {{ ref('polarity_rules', 'shifter_rules') }}
),

words as (
    select * from {{ ref('polarity_rules', 'word_polarities') }}
),

own_texts as (
    {{ own_texts() }}
),

quotable as (
    {{ quotable_reviews() }}
),

flips as (
    select
        firings.rule_id,
        firings.pattern,
        firings.word,
        firings.contribution,
        firings.review_key,
        firings.position,
        quotable.review_id,
        quotable.preference,
        abs(words.weight) as word_size,
        -- The plainest have an opinion word whose polarity is not in doubt, and the pattern as listed.
        cast(not words.is_opinion or words.weight * words.lexicon_weight < 0 as int)
        + cast(words.source = 'learned' as int)
        + cast(firings.pattern != rules.pattern as int) as doubts
    from firings
    inner join quotable on firings.review_key = quotable.review_key
    inner join rules on firings.rule_id = rules.rule_id
    inner join words on firings.word = words.word
    where (firings.prior_polarity = 'positive') = ({{ star_sign('quotable.stars') }} < 0)
),

one_per_word as (
    select
        *,
        count(*) over (partition by rule_id, word) * word_size as prominence
    from flips
    qualify row_number() over (
        partition by rule_id, word order by doubts, preference, position, review_id
    ) = 1
),

one_per_review as (
    select * from one_per_word
    qualify row_number() over (
        partition by rule_id, review_key order by doubts asc, prominence desc, position asc
    ) = 1
),

ranked as (
    select
        *,
        cast(row_number() over (
            partition by rule_id order by doubts asc, prominence desc, preference asc, word asc
        ) as int) as rank
    from one_per_review
    qualify rank <= 5
)

select
    ranked.rule_id,
    ranked.rank,
    ranked.pattern,
    ranked.word,
    ranked.contribution,
    reviews.review_id,
    ranked.position,
    reviews.stars,
    {{ masked('own_texts.text') }} as text  -- noqa: PRS
from reviews
inner join ranked on reviews.review_key = ranked.review_key
inner join own_texts on reviews.review_key = own_texts.review_key
