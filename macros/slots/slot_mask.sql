{#- The mask of the slots n1 to n6 that hold a word. -#}
{% macro slot_mask() -%}
    {%- for slot in range(1, 7) -%}
        case when n{{ slot }} is null then 0 else {{ 2 ** (6 - slot) }} end {{- ' + ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
