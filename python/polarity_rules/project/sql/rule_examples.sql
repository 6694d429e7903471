-- Compiled by dbt: edit the model, then run `make sql`. Reads: clue_scores review_scores reviews shifter_rules word_polarities
with reviews as (
    select * from reviews
),
scores as (
    select * from review_scores
),
firings as (
    select * from clue_scores
    where rule_id is not null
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
        cast(row_number() over (
            order by
                case when (reviews.stars - 3) * scores.score > 0 then 0 else 1 end,
                abs(scores.clue_count - 5),
                md5(reviews.review_id)
        ) as bigint) as preference
    from reviews as reviews
    inner join scores as scores on reviews.review_key = scores.review_key
),
flips as (
    select
        firings.*,
        quotable.preference,
        abs(words.weight) as word_size,
        -- The plainest show the pattern as listed, turning a word whose polarity is not in doubt.
        case when firings.pattern = rules.pattern then 0 else 4 end
        + case when firings.contextual_polarity != firings.prior_polarity then 0 else 2 end
        + case when words.source = 'learned' or words.weight * words.lexicon_weight < 0 then 1 else 0 end
            as doubt
    from firings
    inner join quotable on firings.review_key = quotable.review_key
    inner join rules on firings.rule_id = rules.rule_id
    inner join words on firings.word = words.word
    where case when firings.prior_polarity = 'positive' then quotable.stars <= 2 else quotable.stars >= 4 end
),
one_per_word as (
    select
        *,
        count(*) over (partition by rule_id, word) * word_size as prominence
    from flips
    qualify row_number() over (partition by rule_id, word order by doubt, preference, position) = 1
),
one_per_review as (
    select * from one_per_word
    qualify row_number() over (
        partition by rule_id, review_key order by doubt asc, prominence desc, position asc
    ) = 1
),
ranked as (
    select
        *,
        cast(row_number() over (
            partition by rule_id order by doubt asc, prominence desc, preference asc
        ) as int) as rank
    from one_per_review
),
examples as (
    select * from ranked
    where rank <= 5
)
select
    examples.rule_id,
    examples.rank,
    examples.pattern,
    examples.word,
    examples.contribution,
    reviews.review_id,
    examples.position,
    reviews.stars,
    reviews.text
from reviews
inner join examples on reviews.review_key = examples.review_key
