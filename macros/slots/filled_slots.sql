{#- The mask of the slots c1 to c6 that hold a token. -#}
{% macro filled_slots() -%}
    {%- for slot in range(1, 7) -%}
        least(c{{ slot }}, 1) * {{ 2 ** (6 - slot) }} {{- ' + ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
