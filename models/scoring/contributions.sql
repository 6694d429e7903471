-- `clues`, with a row for each word and each phrase. Every explanation is made of these.
{{ config(materialized='ephemeral') }}

-- As a CTE, `clues` would be computed whole, however few rows a query asks for.
select
    review_key,
    position,
    false as is_phrase,
    feature_key,
    rule_key,
    is_negated,
    is_opinion,
    word_points as points
from {{ ref('polarity_rules', 'clues') }}
where word_points != 0
union all
select
    review_key,
    position,
    true as is_phrase,
    feature_key,
    case when is_phrase_negated then rule_key end as rule_key,
    is_phrase_negated as is_negated,
    is_opinion,
    phrase_points as points
from {{ ref('polarity_rules', 'clues') }}
where has_phrase
