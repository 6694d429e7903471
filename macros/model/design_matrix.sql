{#- The regression's matrix for some rows of fit_examples: one row per occurrence of a feature.
    Two passes with inner joins are quicker than one with outer ones. -#}
{% macro design_matrix(examples, condition='true') -%}
    {%- set scale = length_scale('occurrences.length', 'occurrences.clause_length', var('polarity_clause_dilution')) -%}
    {%- for is_phrase in (false, true) %}
        select
            occurrences.example_key,
            features.feature_key,
            cast({{ scale }}{{ ' * occurrences.multiplier' if not is_phrase }} as float) as value
        from ({{ occurrences(examples, is_example(condition), ['example_key', 'fit', 'length']) }}) as occurrences
        inner join {{ ref('polarity_rules', 'features') }} as features
            on
                occurrences.fit = cast(features.is_rehearsal as int)
                and occurrences.term_code = features.term_code
                {%- if is_phrase %}
                    and occurrences.first_code = features.first_code
                    and occurrences.is_pair_negated = features.is_negated
                {%- else %}
                    and occurrences.is_negated = features.is_negated
                {%- endif %}
        where features.first_code {{ '>' if is_phrase else '=' }} 0
        {{ 'union all' if loop.first }}
    {%- endfor %}
{%- endmacro %}
