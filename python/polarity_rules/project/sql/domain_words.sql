-- Compiled by dbt: edit the model, then run `make sql`. Reads: clues coded_words review_scores review_tokens reviews stg_tokens vocabulary word_polarities
-- Finds the words that the ratings give a polarity which the lexicon lacks or has backwards, by two
-- standard errors or more, each with an example in which no rule touches it.
with words as (
    select * from word_polarities
    where
        sign(weight) * z >= 2
        and (source = 'learned' or (source = 'lexicon' and weight * lexicon_weight < 0))
),
keys as (
    select word, term_code from coded_words
    where word in (select words.word from words)
),
plain_clues as (
    select * from clues
    where
        rule_key is null and not is_negated and position < 1048576
        and term_code in (select keys.term_code from keys)
),
texts as (
    select * from stg_tokens
),
vocabulary as (
    select * from vocabulary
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
best_clues as (
    select
        plain_clues.term_code,
        min(quotable.preference + plain_clues.position) as best
    from plain_clues
    inner join quotable on plain_clues.review_key = quotable.review_key
    where plain_clues.word_contribution * (quotable.stars - 3) > 0
    group by plain_clues.term_code
),
-- Copies of a text tie.
best_reviews as (
    select
        keys.word,
        quotable.review_key,
        quotable.review_id,
        cast(best_clues.best % 1048576 as int) as position
    from best_clues
    inner join keys on best_clues.term_code = keys.term_code
    inner join quotable on best_clues.best - best_clues.best % 1048576 = quotable.preference
    qualify row_number() over (partition by keys.word order by quotable.review_id) = 1
),
examples as (
    select
        best_reviews.*,
        texts.tokens[best_reviews.position] as code
    from texts
    inner join best_reviews on texts.review_key = best_reviews.review_key
)
select
    words.word,
    coalesce(vocabulary.word, words.word) as spelling,
    case when words.source = 'learned' then 'learned' else 'reversed' end as finding,
    case when words.weight > 0 then 'positive' else 'negative' end as polarity,
    words.weight,
    words.positive_reviews,
    words.negative_reviews,
    abs(words.z) as z,
    cast(row_number() over (
        partition by words.source, words.weight > 0
        order by round(cast(words.z * words.weight as double), 4) desc, words.word asc
    ) as int) as rank,
    examples.review_id as example_review_id,
    examples.position as example_position
from words
left join examples on words.word = examples.word
left join vocabulary on examples.code = vocabulary.code
