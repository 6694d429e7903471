{#- The paper's masking: a slot keeps its code where the mask has its bit, and is 0 elsewhere.
    Bit 32 is the leftmost slot. -#}
{% macro masked_slots(window, mask) -%}
    {%- for slot in range(1, 7) -%}
        {{ window }}.c{{ slot }} * (({{ mask }} >> {{ 6 - slot }}) & 1) as c{{ slot }}
        {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
