{#- A whole number with the bits above the lower of two places, up to and with the higher. -#}
{% macro bits_between(place, other_place) -%}
    abs((cast(2 as bigint) << ({{ place }})) - (cast(2 as bigint) << ({{ other_place }})))
{%- endmacro %}
