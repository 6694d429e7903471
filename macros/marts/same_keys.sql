{#- A join condition under which two nulls match, since reviews need not name a product. -#}
{% macro same_keys(one, other, keys) -%}
    {%- for key in keys -%}
        {{ one }}.{{ key }} is not distinct from {{ other }}.{{ key }}{{ '' if loop.last else ' and ' }}
    {%- endfor -%}
{%- endmacro %}
