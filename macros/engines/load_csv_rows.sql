{#- In place of dbt-spark's own, which pastes a seed's values unescaped and stops at "don't". -#}
{% macro spark__load_csv_rows(model, agate_table) -%}
    {%- set types = model.config.column_types -%}
    {%- set insert -%}
        insert into {{ this }} values
        {%- for row in agate_table.rows %}
            (
            {%- for name, value in row.items() -%}
                cast({{ 'null' if value is none else polarity_rules.text_literal(value) }}
                as {{ types.get(name) or adapter.convert_type(agate_table, loop.index0) }})
                {{- ', ' if not loop.last -}}
            {%- endfor -%}
            ) {{- ',' if not loop.last -}}
        {%- endfor -%}
    {%- endset -%}
    {%- do run_query(insert) -%}
    {{- return(insert) -}}
{%- endmacro %}
