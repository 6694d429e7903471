{#- Stored figures are rounded, so that a difference in the last bit never decides anything. -#}
{% macro rounded(number) -%}
    round(cast({{ number }} as double), 4)
{%- endmacro %}
