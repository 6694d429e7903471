{#- Load our seeds afresh, so that plain `dbt run` needs no `dbt seed` and sees every edit. -#}
{% macro load_seeds() -%}
    {{- adapter.dispatch('load_seeds', 'polarity_rules')() -}}
{%- endmacro %}

{% macro default__load_seeds() -%}
    {%- if execute and flags.WHICH == 'run' -%}
        {%- for node in graph.nodes.values() -%}
            {%- if node.resource_type == 'seed' and node.package_name == 'polarity_rules' %}
                create or replace table {{ node.relation_name }} as
                {{ polarity_rules.read_seed(node.root_path ~ '/' ~ node.original_file_path, node.name) }};
            {% endif -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

{% macro read_seed(path, name) -%}
    select * from read_csv(
        '{{ path | string | replace("'", "''") }}',
        header = true, delim = ',', quote = '"', all_varchar = {{ name != 'masks' }}
    )
{%- endmacro %}
