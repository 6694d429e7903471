{#- Make the loader's tables known to the engine. DuckDB holds them already. -#}
{% macro attach_sources() -%}
    {{- adapter.dispatch('attach_sources', 'polarity_rules')() -}}
{%- endmacro %}

{% macro default__attach_sources() -%}
{%- endmacro %}

{% macro spark__attach_sources() -%}
    {%- if execute -%}
        {%- for node in graph.sources.values() if node.package_name == 'polarity_rules' -%}
            {%- do polarity_rules.attach_parquet(node) -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

{#- Lay a Spark table over the Parquet that python/polarity_rules/spark/handover.py wrote. -#}
{% macro attach_parquet(node) -%}
    {%- set folder = env_var('POLARITY_SPARK_SOURCES', '') -%}
    {%- if not folder -%}
        {{ exceptions.raise_compiler_error(
            'Nothing was handed to Spark. In a clone of polarity-rules, run `pip install ".[spark]"` '
            ~ 'and `polarity load FILE`, then give that environment\'s dbt `--target spark`.'
        ) }}
    {%- endif -%}
    {%- do run_query('create schema if not exists ' ~ node.schema) -%}
    {%- do run_query('drop table if exists ' ~ node.relation_name) -%}
    {%- do run_query(
        'create table ' ~ node.relation_name ~ ' using parquet location '
        ~ polarity_rules.text_literal(folder ~ '/' ~ node.name)
    ) -%}
{%- endmacro %}
