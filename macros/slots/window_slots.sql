{#- The codes c1 to c6 of the three tokens on each side of a position. 0 is past the review's end. -#}
{% macro window_slots(positions) -%}
    {%- for distance in (-3, -2, -1, 1, 2, 3) -%}
        coalesce({{ element(positions ~ '.tokens', positions ~ '.position + ' ~ distance) }}, 0)
            as c{{ loop.index }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
