{#- The regression's matrix for some examples: one row per occurrence of a feature, in each fit that
    `takes` it. Two passes with inner joins are quicker than one with outer ones. -#}
{% macro design_matrix(examples, takes, condition='true') -%}
    {%- set scale = length_scale('occurrences.length', 'occurrences.clause_length', var('polarity_clause_dilution')) -%}
    {%- for is_phrase in (false, true) %}
        select
            {{ example_key('occurrences.review_key', 'features.is_rehearsal') }} as example_key,
            features.feature_key,
            cast({{ scale }}{{ ' * occurrences.multiplier' if not is_phrase }} as float) as value
        from ({{ occurrences(examples, is_example(condition), ['is_rehearsed', 'length']) }}) as occurrences
        inner join {{ ref('polarity_rules', 'features') }} as features
            on
                occurrences.term_code = features.term_code
                {%- if is_phrase %}
                    and occurrences.first_code = features.first_code
                    and occurrences.is_pair_negated = features.is_negated
                {%- else %}
                    and occurrences.is_negated = features.is_negated
                {%- endif %}
        where features.first_code {{ '>' if is_phrase else '=' }} 0 and ({{ takes }})
        {{ 'union all' if loop.first }}
    {%- endfor %}
{%- endmacro %}

{#- A text has a row in the fit and another in its rehearsal, so that one solve serves both. -#}
{% macro example_key(review_key, is_rehearsal) -%}
    cast(2 * {{ review_key }} + cast({{ is_rehearsal }} as int) as int)
{%- endmacro %}
