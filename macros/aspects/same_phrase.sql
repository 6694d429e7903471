{#- Whether two rows have the same four terms. -#}
{% macro same_phrase(one, other) -%}
    {%- for n in range(1, 5) %}
        {{ 'and' if not loop.first }} {{ one }}.term_{{ n }} = {{ other }}.term_{{ n }}
    {%- endfor %}
{%- endmacro %}
