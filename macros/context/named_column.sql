{#- The column that a row of `feature_names` names, as the given type. -#}
{% macro named_column(relation, features, type) -%}
    case names.feature
    {%- for name in features %} when '{{ name }}' then cast({{ relation }}.{{ name }} as {{ type }}){% endfor %} end
{%- endmacro %}
