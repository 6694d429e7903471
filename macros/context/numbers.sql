{#- A relation with one column, `n`, that runs from `first` to `last`. -#}
{% macro numbers(name, first, last) -%}
    (values {% for n in range(first, last + 1) %}({{ n }}){{ ', ' if not loop.last }}{% endfor %}) as {{ name }} (n)
{%- endmacro %}
