{#- Whether two rows start with the same terms. -#}
{% macro same_phrase(one, other, length=4) -%}
    {%- for n in range(1, length + 1) %}
        {{ 'and' if not loop.first }} {{ one }}.term_{{ n }} = {{ other }}.term_{{ n }}
    {%- endfor %}
{%- endmacro %}
