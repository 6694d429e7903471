{#- The slots n1 to n6 of a pattern's text: the reverse of pattern_text. -#}
{% macro parsed_slots(text) -%}
    {%- for slot in range(1, 7) -%}
        nullif(nullif(split_part(
            {%- if slot <= 3 %}
                trim(split_part({{ text }}, '*', 1)), ' ', {{ slot - 4 }}
            {%- else %}
                split_part({{ text }}, '*', 2), ' ', {{ slot - 2 }}
            {%- endif %}
        ), ''), '_') as n{{ slot }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
