{#- An item of a list, counting from 1. Null at 0 and after the last, and not to be used below 0. -#}
{% macro element(items, position) -%}
    {{- adapter.dispatch('element', 'polarity_rules')(items, position) -}}
{%- endmacro %}

{% macro default__element(items, position) -%}
    {{ items }}[{{ position }}]
{%- endmacro %}

{% macro spark__element(items, position) -%}
    get({{ items }}, {{ position }} - 1)
{%- endmacro %}
