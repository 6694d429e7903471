{#- Counts below this are not compared: they could show little, and each test dilutes the others. -#}
{% macro fewest_reviews() -%}
    5
{%- endmacro %}
