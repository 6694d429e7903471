-- What each word and phrase adds to its review's score, in words.
{{ config(materialized='view') }}

with contributions as (
    select * from {{ ref('polarity_rules', 'contributions') }}
),

features as (
    select * from {{ ref('polarity_rules', 'coded_features') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

reviews as (
    select * from {{ ref('polarity_rules', 'stg_reviews') }}
),

named as (
    select
        contributions.review_key,
        contributions.position,
        case when contributions.is_phrase then features.phrase else features.word end as word,
        case when not contributions.is_phrase then features.term_code end as code,
        case when contributions.is_phrase then features.phrase end as phrase,
        case
            when not contributions.is_phrase then features.prior_polarity
            when features.phrase_weight > 0 then 'positive'
            else 'negative'
        end as prior_polarity,
        rules.pattern,
        case
            when contributions.is_phrase then null
            when features.prior_polarity = 'positive' then rules.positive_rule_id
            else rules.negative_rule_id
        end as rule_id,
        contributions.points / 1e4 as contribution,
        contributions.is_negated,
        contributions.is_opinion
    from contributions
    inner join features on contributions.feature_key = features.feature_key
    left join rules on contributions.rule_key = rules.rule_key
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
    from {{ ref('polarity_rules', 'review_scores') }}
    where label = 'unknown' and score != 0
)

select
    reviews.review_id,
    named.position,
    named.word,
    named.rule_id,
    case when named.contribution > 0 then 'positive' else 'negative' end as contextual_polarity,
    named.contribution,
    named.prior_polarity,
    named.pattern,
    named.review_key,
    named.code,
    named.phrase,
    named.is_negated,
    named.is_opinion
from named
inner join reviews on named.review_key = reviews.review_key
