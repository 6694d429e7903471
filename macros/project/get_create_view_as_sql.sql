{#- `dbt clone` makes a view of each model, and dbt-duckdb passes no query for a Python model's.
    This reaches no other project's models. -#}
{% macro get_create_view_as_sql(relation, sql) -%}
    {{- dbt.get_create_view_as_sql(relation, sql or compiled_code) -}}
{%- endmacro %}
