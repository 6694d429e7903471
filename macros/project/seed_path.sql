{#- The file of a seed, as a SQL string. Without a package, the root project's seed comes first. -#}
{% macro seed_path(name, package=none) -%}
    {%- do ref(package, name) if package else ref(name) -%}
    {%- if execute -%}
        {%- set seeds = graph.nodes.values() | selectattr('resource_type', 'eq', 'seed')
            | selectattr('name', 'eq', name) | list -%}
        {%- set seed = (seeds | selectattr('package_name', 'eq', package or project_name) | list or seeds) | first -%}
        {%- if not seed -%}
            {{ exceptions.raise_compiler_error(name ~ ' must be a seed, since the loader reads its file.') }}
        {%- endif -%}
        {{- polarity_rules.text_literal(seed.root_path ~ '/' ~ seed.original_file_path) -}}
    {%- endif -%}
{%- endmacro %}
