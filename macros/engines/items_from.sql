{#- So many items of a list, from a position on, counting from 1. -#}
{% macro items_from(items, position, length) -%}
    {{- adapter.dispatch('items_from', 'polarity_rules')(items, position, length) -}}
{%- endmacro %}

{% macro default__items_from(items, position, length) -%}
    list_slice({{ items }}, {{ position }}, {{ position }} + {{ length }} - 1)
{%- endmacro %}

{% macro spark__items_from(items, position, length) -%}
    slice({{ items }}, {{ position }}, {{ length }})
{%- endmacro %}
