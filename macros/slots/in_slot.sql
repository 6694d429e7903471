{#- What one of six columns, such as `clues.c` 1 to 6, holds: the one that `slot` numbers. -#}
{% macro in_slot(slots, slot) -%}
    case {{ slot }} {%- for each in range(1, 7) %} when {{ each }} then {{ slots }}{{ each }}{% endfor %} end
{%- endmacro %}
