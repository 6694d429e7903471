{#- A multiplier's prior is normal, with a mean of 1 and a variance of 1 over this. -#}
{% macro slope_precision() -%}
    4
{%- endmacro %}
