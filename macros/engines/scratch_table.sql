{#- Store a query's rows beside a model while it is built, and give the table's name. -#}
{% macro scratch_table(name, query) -%}
    {{- return(adapter.dispatch('scratch_table', 'polarity_rules')(this.identifier ~ '__' ~ name, query)) -}}
{%- endmacro %}

{#- A temporary table leaves no free blocks in the file. -#}
{% macro default__scratch_table(name, query) -%}
    {%- do run_query('create or replace temporary table ' ~ name ~ ' as ' ~ query) -%}
    {{- return(name) -}}
{%- endmacro %}

{% macro spark__scratch_table(name, query) -%}
    {%- set table = this.schema ~ '.' ~ name -%}
    {%- do run_query('drop table if exists ' ~ table) -%}
    {%- do run_query('create table ' ~ table ~ ' using parquet as ' ~ query) -%}
    {{- return(table) -}}
{%- endmacro %}
