{#- The seeds that models read. We load them for `dbt run`, so that it needs no `dbt seed`. -#}
{% macro seeds_to_load() -%}
    {%- set seeds = [] -%}
    {%- for node in graph.nodes.values() if flags.WHICH == 'run' and node.resource_type == 'seed' -%}
        {%- do seeds.append(node) if node.package_name == 'polarity_rules' and 'loader' not in node.tags -%}
    {%- endfor -%}
    {{- return(seeds) -}}
{%- endmacro %}

{% macro load_seeds() -%}
    {{- adapter.dispatch('load_seeds', 'polarity_rules')() if polarity_rules.builds_ours() -}}
{%- endmacro %}

{% macro default__load_seeds() -%}
    {%- for node in polarity_rules.seeds_to_load() -%}
        {%- set existing = adapter.get_relation(node.database, node.schema, node.alias) -%}
        {#- `dbt clone` leaves a view. -#}
        {%- do adapter.drop_relation(existing) if existing and existing.is_view -%}
        create schema if not exists {{ adapter.quote(node.database) }}.{{ adapter.quote(node.schema) }};
        create or replace table {{ node.relation_name }} as
        from read_csv({{ polarity_rules.text_literal(node.root_path ~ '/' ~ node.original_file_path) }});
    {%- endfor -%}
{%- endmacro %}

{#- Executors may not see the project's folder, so the seeds are handed over with the sources. -#}
{% macro spark__load_seeds() -%}
{%- endmacro %}
