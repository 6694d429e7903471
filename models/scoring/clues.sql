-- What each token adds to its review's score, as a word and as the end of a phrase:
--   weight * the rule's multiplier / sqrt(the review's length + 10).
-- Decimals add up the same in any order.
{{ config(materialized='view') }}

with clue_keys as (
    select * from {{ ref('polarity_rules', 'clue_keys') }}
),

words as (
    select * from {{ ref('polarity_rules', 'coded_words') }}
),

-- With a row for no phrase, the join is an inner one, which DuckDB runs as a look-up in an array.
phrases as (
    select phrase_key, weight, is_negated from {{ ref('polarity_rules', 'coded_phrases') }}
    union all
    select 0 as phrase_key, 0 as weight, false as is_negated
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
    where action != 'negates'
),

weighed as (
    select
        clue_keys.*,
        {{ length_scale('clue_keys.length') }} as scale,
        coalesce(rules.multiplier, 1) as multiplier,
        case when clue_keys.is_negated then words.negated_weight else words.weight end as word_weight,
        phrases.weight as phrase_weight,
        phrases.is_negated as is_phrase_negated,
        case when clue_keys.is_negated then words.negated_opinion_weight else words.opinion_weight end
            as opinion_weight
    from clue_keys
    inner join words on clue_keys.term_code = words.term_code
    inner join phrases on clue_keys.phrase_key = phrases.phrase_key
    left join rules on clue_keys.rule_key = rules.rule_key
)

select
    review_key,
    position,
    term_code,
    phrase_key,
    rule_key,
    is_negated,
    is_phrase_negated,
    word_weight * multiplier as shifted_weight,
    phrase_weight,
    -- A softened opinion is still one: "great, but" is real praise.
    cast(floor(least(abs(word_weight + phrase_weight), 7) + 0.5) as int) as strength,
    abs(word_weight + phrase_weight) >= opinion_weight as is_opinion,
    cast(word_weight * multiplier * scale as decimal(9, 4)) as word_contribution,
    cast(phrase_weight * scale as decimal(9, 4)) as phrase_contribution
from weighed
