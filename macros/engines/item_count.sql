{% macro item_count(items) -%}
    {{- adapter.dispatch('item_count', 'polarity_rules')(items) -}}
{%- endmacro %}

{% macro default__item_count(items) -%}
    cast(len({{ items }}) as int)
{%- endmacro %}

{% macro spark__item_count(items) -%}
    size({{ items }})
{%- endmacro %}
