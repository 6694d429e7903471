{#- The paper's masking: a slot keeps its code where the mask has its bit, and is 0 elsewhere.
    Bit 32 is the leftmost slot. A window is a row with c1 to c6, or a list and a position at which to cut it. -#}
{% macro masked_slot(window, mask, slot) -%}
    {{ window ~ '.c' ~ slot if window is string else window_slot(window[0], window[1], slot) }}
    {{- ' ' }}* (({{ mask }} >> {{ 6 - slot }}) & 1)
{%- endmacro %}

{% macro masked_slots(window, mask) -%}
    {%- for slot in range(1, 7) -%}
        {{ masked_slot(window, mask, slot) }} as c{{ slot }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
