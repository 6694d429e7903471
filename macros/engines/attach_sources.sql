{#- Make the loader's tables known to the engine. DuckDB holds them already. -#}
{% macro attach_sources() -%}
    {{- adapter.dispatch('attach_sources', 'polarity_rules')() -}}
{%- endmacro %}

{% macro default__attach_sources() -%}
{%- endmacro %}

{% macro spark__attach_sources() -%}
    {%- if execute -%}
        {#- Spark has made this a URI, whatever its default file system is. -#}
        {%- set tables = run_query('set spark.sql.warehouse.dir')[0][1] -%}
        {%- set folder = tables.rstrip('/').rpartition('/')[0] ~ '/sources' -%}
        {%- set sources = graph.sources.values() | selectattr('package_name', 'eq', 'polarity_rules') | list -%}
        {%- for schema in sources | map(attribute='schema') | unique -%}
            {%- do run_query('create schema if not exists ' ~ schema) -%}
        {%- endfor -%}
        {#- With its columns given, a table over a missing folder is empty, and no error. -#}
        {%- set settings = graph.sources['source.polarity_rules.polarity_rules.settings'] -%}
        {%- do polarity_rules.attach_parquet(settings, folder, '(name string, value string)') -%}
        {%- if not run_query('select * from ' ~ settings.relation_name).rows -%}
            {{ exceptions.raise_compiler_error(
                'There are no sources in ' ~ folder ~ '. Run `polarity hand-over` after `polarity load`.'
            ) }}
        {%- endif -%}
        {%- for node in sources + (polarity_rules.seeds_to_load() | list) if node.name != 'settings' -%}
            {%- do polarity_rules.attach_parquet(node, folder) -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

{#- Lay a Spark table over the Parquet that python/polarity_rules/spark/handover.py wrote. -#}
{% macro attach_parquet(node, folder, columns='') -%}
    {%- do run_query('drop table if exists ' ~ node.relation_name) -%}
    {%- do run_query(
        'create table ' ~ node.relation_name ~ columns ~ ' using parquet location '
        ~ polarity_rules.text_literal(folder ~ '/' ~ node.name)
    ) -%}
{%- endmacro %}
