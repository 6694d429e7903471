-- What each token adds to its review's score, as a word and as the end of a phrase:
--   weight * the rule's multiplier * a scale that falls with the lengths of its review and its clause.
-- A point is a ten-thousandth of a score. Whole numbers add up the same in any order.
{{ config(materialized='view') }}

with clue_keys as (
    select * from {{ ref('polarity_rules', 'clue_keys') }}
),

words as (
    select * from {{ ref('polarity_rules', 'coded_words') }}
),

phrases as (
    select * from {{ ref('polarity_rules', 'coded_phrases') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

weighed as (
    select
        clue_keys.*,
        words.term_code,
        phrases.phrase_key,
        10000 * {{ length_scale('clue_keys.length', 'clue_keys.clause_length', 'words.clause_dilution') }}
            as scale,
        rules.multiplier,
        case when clue_keys.is_negated then words.negated_weight else words.weight end as word_weight,
        phrases.weight as phrase_weight,
        phrases.is_negated as is_phrase_negated,
        case when clue_keys.is_negated then words.negated_opinion_weight else words.opinion_weight end
            as opinion_weight
    from clue_keys
    inner join phrases on {{ dense('least(clue_keys.word_or_phrase, 0)') }} = phrases.phrase_key
    inner join words on {{ dense('greatest(clue_keys.word_or_phrase, phrases.term_code)') }} = words.term_code
    inner join rules on {{ dense('coalesce(clue_keys.rule_key, 0)') }} = rules.rule_key
),

counted as (
    select
        *,
        -- A softened opinion is still one: "great, but" is real praise.
        abs(word_weight + phrase_weight) as size,
        cast(round(word_weight * multiplier * scale) as int) as word_points,
        cast(round(phrase_weight * scale) as int) as phrase_points
    from weighed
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
    size >= opinion_weight as is_opinion,
    case when size < opinion_weight then 0 when size < 7 then cast(floor(size + 0.5) as int) else 7 end
        as strength,
    word_points,
    phrase_points,
    word_points / 1e4 as word_contribution,
    phrase_points / 1e4 as phrase_contribution
from counted
