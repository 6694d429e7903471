{#- Look up each of the six slots, such as `windows.c` 1 to 6, as `slot_1` to `slot_6`. -#}
{% macro join_slots(slots, lookup, key) -%}
    {%- for slot in range(1, 7) %}
        left join {{ lookup }} as slot_{{ slot }} on {{ slots }}{{ slot }} = slot_{{ slot }}.{{ key }}
    {%- endfor %}
{%- endmacro %}
