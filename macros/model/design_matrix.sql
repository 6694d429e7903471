{#- The regression's matrix for some examples: one row per occurrence of a feature, in each fit that
    `takes` it. Each token is looked up twice: as a word, whose first_code is 0, and as the end of a pair. -#}
{% macro design_matrix(examples, takes, condition='true') -%}
    {%- set scale = length_scale('occurrences.length', 'occurrences.clause_length', var('polarity_clause_dilution')) -%}
    select
        {{ example_key('occurrences.review_key', 'features.is_rehearsal') }} as example_key,
        features.feature_key,
        cast({{ scale }} * case when kinds.is_pair then 1 else occurrences.multiplier end as float) as value
    from ({{ occurrences(examples, is_example(condition), ['is_rehearsed', 'length']) }}) as occurrences
    cross join (values (false), (true)) as kinds (is_pair)
    inner join {{ ref('polarity_rules', 'features') }} as features
        on
            occurrences.term_code = features.term_code
            and case when kinds.is_pair then occurrences.first_code else 0 end = features.first_code
            and case when kinds.is_pair then occurrences.is_pair_negated else occurrences.is_negated end
            = features.is_negated
    where {{ takes }}
{%- endmacro %}

{#- A text has a row in the fit and another in its rehearsal, so that one solve serves both. -#}
{% macro example_key(review_key, is_rehearsal) -%}
    cast(2 * {{ review_key }} + cast({{ is_rehearsal }} as int) as int)
{%- endmacro %}
