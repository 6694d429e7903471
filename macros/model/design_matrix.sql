{#- The regression's matrix for some rows of fit_examples: one row per occurrence of a feature.
    Two passes with inner joins are quicker than one with outer ones. -#}
{% macro design_matrix(examples, condition='true') -%}
    {%- set scale = length_scale('occurrences.length', 'occurrences.clause_length', var('polarity_clause_dilution')) -%}
    {%- for kind, code, value in (
        ('word', word_code('occurrences'), scale ~ ' * occurrences.multiplier'),
        ('phrase', 'occurrences.phrase_code', scale),
    ) %}
        select
            occurrences.example_key,
            features.feature_key,
            cast({{ value }} as float) as value
        from ({{ occurrences(examples, is_example(condition), ['example_key', 'fit', 'length']) }}) as occurrences
        inner join (
            select * from {{ ref('polarity_rules', 'features') }}
            where word_class {{ '=' if kind == 'phrase' else '!=' }} 'phrase'
        ) as features on 2 * {{ code }} + occurrences.fit = 2 * features.feature_code + cast(features.is_rehearsal as int)
        {{ 'union all' if loop.first }}
    {%- endfor %}
{%- endmacro %}

{#- A negated word's code is the negative of its term's. -#}
{% macro word_code(occurrences) -%}
    case when {{ occurrences }}.is_negated then -{{ occurrences }}.term_code else {{ occurrences }}.term_code end
{%- endmacro %}
