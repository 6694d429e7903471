{#- Asked before a model runs, so that a build without labelled phrases runs none of their SQL. -#}
{% macro has_clue_classifier() -%}
    {%- set weights = source('polarity_rules', 'classifier_weights') -%}
    {%- set query = 'select count(*) from ' ~ weights ~ " where step = 'polarity'" -%}
    {{- 'yes' if execute and polarity_rules.is_stored(weights) and run_query(query)[0][0] > 0 else '' -}}
{%- endmacro %}
