{#- The slots n1 to n6 of a pattern's text: the reverse of pattern_text. -#}
{% macro parsed_slots(text) -%}
    {%- for slot in range(1, 7) -%}
        nullif(nullif(split_part(
            trim(split_part({{ text }}, '*', {{ 1 if slot <= 3 else 2 }})),
            ' ',
            {{ slot - 4 if slot <= 3 else slot - 3 }}
        ), ''), '_') as n{{ slot }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
