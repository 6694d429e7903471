{#- Asked before a model runs, so that with a lexicon the first paper needs nothing that is learned. -#}
{% macro builds_with_lexicon() -%}
    {%- set query = 'select count(*) from ' ~ source('polarity_rules', 'lexicon') -%}
    {{- 'yes' if polarity_rules.is_building() and run_query(query)[0][0] > 0 else '' -}}
{%- endmacro %}
