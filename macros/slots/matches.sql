{#- Match a pattern: a window matches when masking it gives the pattern's slots c1 to c6. -#}
{% macro matches(window, mask, pattern) -%}
    {%- for slot in range(1, 7) -%}
        {{ masked_slot(window, mask, slot) }} = {{ pattern }}.c{{ slot }} {{- ' and ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
