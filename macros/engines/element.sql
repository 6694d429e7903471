{#- An item of a list, counting from 1. Null before the first and after the last. -#}
{% macro element(items, position) -%}
    {{- adapter.dispatch('element', 'polarity_rules')(items, position) -}}
{%- endmacro %}

{% macro default__element(items, position) -%}
    {{ items }}[greatest({{ position }}, 0)]
{%- endmacro %}

{% macro spark__element(items, position) -%}
    get({{ items }}, {{ position }} - 1)
{%- endmacro %}
