{#- The share of a list's first items that are distinct. Looking at all would take seconds. -#}
{% macro variety(items) -%}
    {{- adapter.dispatch('variety', 'polarity_rules')(items, 24) -}}
{%- endmacro %}

{% macro default__variety(items, size) -%}
    list_unique({{ items }}[:{{ size }}]) / least(len({{ items }}), {{ size }})
{%- endmacro %}

{% macro spark__variety(items, size) -%}
    size(array_distinct(slice({{ items }}, 1, {{ size }}))) / least(size({{ items }}), {{ size }})
{%- endmacro %}
