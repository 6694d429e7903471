{#- A number that adds up the same in any order, and so on any engine and thread count. -#}
{% macro exact(number) -%}
    cast({{ number }} as decimal(18, 6))
{%- endmacro %}
