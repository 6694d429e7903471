{#- Cut a window: the codes c1 to c6 of the three items on each side of a position in a list.
    0 is past the review's end. -#}
{% macro window_slots(items, position) -%}
    {%- for slot in range(1, 7) -%}
        {{ window_slot(items, position, slot) }} as c{{ slot }} {{- ', ' if not loop.last -}}
    {%- endfor -%}
{%- endmacro %}

{% macro window_slot(items, position, slot) -%}
    {%- set place = position ~ ' + ' ~ (slot - 3) if slot > 3 else 'greatest(' ~ position ~ ' - ' ~ (4 - slot) ~ ', 0)' -%}
    coalesce({{ element(items, place) }}, 0)
{%- endmacro %}
