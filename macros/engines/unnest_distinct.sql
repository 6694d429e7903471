{#- A select-list column with one row for each distinct item of two lists. -#}
{% macro unnest_distinct(items, more_items) -%}
    {{- adapter.dispatch('unnest_distinct', 'polarity_rules')(items, more_items) -}}
{%- endmacro %}

{% macro default__unnest_distinct(items, more_items) -%}
    unnest(list_distinct({{ items }} || {{ more_items }}))
{%- endmacro %}

{% macro spark__unnest_distinct(items, more_items) -%}
    explode(array_union({{ items }}, {{ more_items }}))
{%- endmacro %}
