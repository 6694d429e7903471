{#- Asked before a model runs, so that the words of all reviews are counted only when needed. -#}
{% macro has_lexicon() -%}
    {%- set query = 'select count(*) from ' ~ source('polarity_rules', 'lexicon') -%}
    {{- 'yes' if execute and run_query(query)[0][0] > 0 else '' -}}
{%- endmacro %}
