-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_scores review_scores review_tokens reviews shifter_rules word_polarities
-- Picks five plain examples of each rule: different words, in different short reviews whose stars
-- oppose the word's prior polarity.
with reviews as (
    select * from reviews
),
firings as (
    select * from clue_scores
    where pattern is not null and phrase is null
),
rules as (
    select * from shifter_rules
),
words as (
    select * from word_polarities
),
quotable as (
    select
        reviews.review_key,
        reviews.review_id,
        reviews.stars,
        cast(least(abs(cast(len(tokens.terms) as int) - 12), 1000) as bigint) * 4503599627370496
        + tokens.text_key % 4294967296 * 1048576 as preference
    from review_tokens as tokens
    inner join reviews as reviews on tokens.review_key = reviews.review_key
    inner join review_scores as scores on tokens.review_key = scores.review_key
    where (reviews.stars - 3) * scores.score > 0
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
    where (firings.prior_polarity = 'positive') = (quotable.stars < 3)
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
    reviews.text
from reviews
inner join ranked on reviews.review_key = ranked.review_key
where ranked.rank <= 5
