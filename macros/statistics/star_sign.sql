{#- Which side a rating is on: 1 for 4 or 5 stars, -1 for 1 or 2, 0 for 3, and null for none. -#}
{% macro star_sign(stars) -%}
    cast(sign({{ stars }} - 3) as int)
{%- endmacro %}
