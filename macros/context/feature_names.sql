{#- A relation with one column, `feature`. Joined to a row of features, it gives a row for each. -#}
{% macro feature_names(features) -%}
    (values {% for name in features %}('{{ name }}'){{ ', ' if not loop.last }}{% endfor %}) as names (feature)
{%- endmacro %}
