-- What each token adds to its review's score, as a word and as the end of a phrase:
--   weight * the rule's multiplier * a scale that falls with the lengths of its review and its clause.
-- A point is a ten-thousandth of a score. Whole numbers add up the same in any order.
{{ config(materialized='view') }}
{#- An opinion's strength is its weight to the nearest whole number, up to this. #}
{%- set greatest_strength = 7 %}

with clue_keys as (
    select * from {{ ref('polarity_rules', 'clue_keys') }}
),

features as (
    select * from {{ ref('polarity_rules', 'coded_features') }}
),

rules as (
    select * from {{ ref('polarity_rules', 'coded_rules') }}
),

weighed as (
    select
        clue_keys.*,
        features.term_code,
        features.phrase is not null as has_phrase,
        features.is_phrase_negated,
        features.phrase_weight,
        10000 * {{ length_scale('clue_keys.length', 'clue_keys.clause_length', 'features.clause_dilution') }}
            as scale,
        coalesce(rules.multiplier, 1) as multiplier,
        case when clue_keys.is_negated then features.negated_weight else features.weight end as word_weight,
        case when clue_keys.is_negated then features.negated_opinion_weight else features.opinion_weight end
            as opinion_weight
    from clue_keys
    inner join features on clue_keys.feature_key = features.feature_key
    left join rules on clue_keys.rule_key = rules.rule_key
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
    feature_key,
    term_code,
    rule_key,
    is_negated,
    has_phrase,
    is_phrase_negated,
    word_weight * multiplier as shifted_weight,
    phrase_weight,
    size >= opinion_weight as is_opinion,
    case
        when size < opinion_weight then 0
        else cast(least(floor(size + 0.5), {{ greatest_strength }}) as int)
    end as strength,
    word_points,
    phrase_points,
    word_points + phrase_points as points,
    word_points / 1e4 as word_contribution,
    phrase_points / 1e4 as phrase_contribution
from counted
