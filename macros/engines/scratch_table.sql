{#- Store a query's rows beside a model while it is built, and give the table's name. -#}
{% macro scratch_table(number, query) -%}
    {{- return(adapter.dispatch('scratch_table', 'polarity_rules')(this.identifier ~ '__' ~ number, query)) -}}
{%- endmacro %}

{#- A temporary table leaves no free blocks in the file, and goes with the model's connection. -#}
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

{#- A post-hook. Spark has no temporary tables. -#}
{% macro drop_scratch_tables(count) -%}
    {%- for number in range(count | int) if polarity_rules.is_building() and target.type == 'spark' -%}
        {%- do run_query('drop table ' ~ this.schema ~ '.' ~ this.identifier ~ '__' ~ number) -%}
    {%- endfor -%}
{%- endmacro %}
