{#- One of the model's numeric settings, as an aggregate over its entries of that kind. -#}
{% macro model_setting(name) -%}
    max(case when entry = '{{ name }}' then weight end)
{%- endmacro %}
