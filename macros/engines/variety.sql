{#- The share of a list's first 24 items that are distinct. Looking at all would take seconds, so
    that is kept for the few lists of more than `longest`. -#}
{% macro variety(items, longest) -%}
    {%- set length = polarity_rules.item_count(items) -%}
    {%- set size = '(case when ' ~ length ~ ' > ' ~ longest ~ ' then ' ~ length ~ ' else 24 end)' -%}
    {{- adapter.dispatch('variety', 'polarity_rules')(items, size) -}}
{%- endmacro %}

{% macro default__variety(items, size) -%}
    list_unique({{ items }}[:{{ size }}]) / least(len({{ items }}), {{ size }})
{%- endmacro %}

{% macro spark__variety(items, size) -%}
    size(array_distinct(slice({{ items }}, 1, {{ size }}))) / least(size({{ items }}), {{ size }})
{%- endmacro %}
