{#- The words on which a rule fired. clue_scores has these rows too, but works out every phrase first. -#}
{% macro firings() -%}
    select
        clues.review_key,
        clues.position,
        features.word,
        features.prior_polarity,
        case when clues.word_contribution > 0 then 'positive' else 'negative' end as contextual_polarity,
        clues.word_contribution as contribution,
        clues.is_negated,
        rules.pattern,
        case when features.prior_polarity = 'positive' then rules.positive_rule_id else rules.negative_rule_id end
            as rule_id
    from {{ ref('polarity_rules', 'clues') }} as clues
    inner join {{ ref('polarity_rules', 'coded_features') }} as features on clues.feature_key = features.feature_key
    inner join {{ ref('polarity_rules', 'coded_rules') }} as rules on clues.rule_key = rules.rule_key
    where clues.word_contribution != 0
{%- endmacro %}
