{#- Load our seeds afresh, so that plain `dbt run` needs no `dbt seed` and sees every edit. -#}
{% macro load_seeds() -%}
    {%- if execute and flags.WHICH == 'run' -%}
        {%- for node in graph.nodes.values() -%}
            {%- if node.resource_type == 'seed' and node.package_name == 'polarity_rules' -%}
                {{ adapter.dispatch('load_seed', 'polarity_rules')(node) }}
            {%- endif -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

{% macro default__load_seed(node) -%}
    create schema if not exists {{ node.schema }};
    create or replace table {{ node.relation_name }} as
    {{ polarity_rules.read_seed(node.root_path ~ '/' ~ node.original_file_path, node.name) }};
{% endmacro %}

{#- Executors may not see the project's folder, so the seeds are handed over with the sources. -#}
{% macro spark__load_seed(node) -%}
    {%- do polarity_rules.attach_parquet(node) -%}
{%- endmacro %}

{% macro read_seed(path, name) -%}
    select * from read_csv(
        '{{ path | string | replace("'", "''") }}',
        header = true, delim = ',', quote = '"', all_varchar = {{ name != 'masks' }}
    )
{%- endmacro %}
