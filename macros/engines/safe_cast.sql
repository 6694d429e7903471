{#- In place of dbt-spark's own, so that a unit test's "[1, 2]" is a list here as it is in DuckDB. -#}
{% macro spark__safe_cast(field, type) -%}
    {%- if type.lower().startswith('array') and field != 'null' -%}
        cast(regexp_extract_all({{ field }}, '[^\\[\\], ]+', 0) as {{ type }})
    {%- else -%}
        cast({{ field }} as {{ type }})
    {%- endif -%}
{%- endmacro %}
