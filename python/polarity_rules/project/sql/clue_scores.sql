-- Compiled by dbt: edit the model, then run `make sql`. Reads: clues coded_phrases coded_rules coded_words review_scores stg_reviews
-- `clues` in words, with a row for each word and each phrase.
with words as (
    select * from coded_words
),
phrases as (
    select * from coded_phrases
    where phrase_key > 0
),
rules as (
    select * from coded_rules
),
reviews as (
    select * from stg_reviews
),
-- As a CTE, `clues` would be computed whole, however few rows a query asks for.
contributions as (
    select
        clues.review_key,
        clues.position,
        words.word,
        words.term_code as code,
        cast(null as string) as phrase,
        words.prior_polarity,
        rules.pattern,
        case words.prior_polarity when 'positive' then rules.positive_rule_id else rules.negative_rule_id end
            as rule_id,
        clues.word_contribution as contribution,
        clues.is_negated,
        clues.is_opinion
    from clues as clues
    inner join words on clues.term_code = words.term_code
    left join rules on clues.rule_key = rules.rule_key
    where clues.word_points != 0
    union all
    select
        clues.review_key,
        clues.position,
        phrases.phrase as word,
        null as code,
        phrases.phrase,
        case when phrases.weight > 0 then 'positive' else 'negative' end as prior_polarity,
        case when phrases.is_negated then rules.pattern end as pattern,
        null as rule_id,
        clues.phrase_contribution as contribution,
        phrases.is_negated,
        clues.is_opinion
    from clues as clues
    inner join phrases on clues.phrase_key = phrases.phrase_key
    left join rules on clues.rule_key = rules.rule_key
    union all
    select
        review_key,
        0 as position,
        '(no known word)' as word,
        null as code,
        null as phrase,
        case when score > 0 then 'positive' else 'negative' end as prior_polarity,
        null as pattern,
        null as rule_id,
        score as contribution,
        false as is_negated,
        false as is_opinion
    from review_scores
    where label = 'unknown' and score != 0
)
select
    reviews.review_id,
    contributions.position,
    contributions.word,
    contributions.rule_id,
    case when contributions.contribution > 0 then 'positive' else 'negative' end as contextual_polarity,
    contributions.contribution,
    contributions.prior_polarity,
    contributions.pattern,
    contributions.review_key,
    contributions.code,
    contributions.phrase,
    contributions.is_negated,
    contributions.is_opinion
from contributions
inner join reviews on contributions.review_key = reviews.review_key
