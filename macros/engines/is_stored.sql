{#- Whether one of the loader's tables exists. dbt's cache lacks those that this run has made. -#}
{% macro is_stored(relation) -%}
    {{- return(adapter.dispatch('is_stored', 'polarity_rules')(relation)) -}}
{%- endmacro %}

{% macro default__is_stored(relation) -%}
    {%- set query -%}
        select count(*) from duckdb_tables()
        where lower(database_name) = lower({{ polarity_rules.text_literal(relation.database) }})
            and lower(schema_name) = lower({{ polarity_rules.text_literal(relation.schema) }})
            and table_name = '{{ relation.identifier }}'
    {%- endset -%}
    {{- return(run_query(query)[0][0] > 0) -}}
{%- endmacro %}

{#- `attach_sources` has made them all. -#}
{% macro spark__is_stored(relation) -%}
    {{- return(true) -}}
{%- endmacro %}
