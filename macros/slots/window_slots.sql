{#- Cut a window: the codes c1 to c6 of the three items on each side of a position in a list.
    0 is past the review's end. -#}
{% macro window_slots(items, position) -%}
    {%- for distance in (-3, -2, -1, 1, 2, 3) -%}
        coalesce({{ element(items, position ~ ' + ' ~ distance) }}, 0)
            as c{{ loop.index }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}
