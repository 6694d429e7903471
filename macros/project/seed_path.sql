{#- The file of a seed that is named as for `user_ref`, as a SQL string. -#}
{% macro seed_path(name) -%}
    {%- do polarity_rules.user_ref(name) -%}
    {%- if execute -%}
        {%- set seed = graph.nodes.get('seed.' ~ (name if '.' in name else project_name ~ '.' ~ name)) -%}
        {%- if not seed -%}
            {{ exceptions.raise_compiler_error(name ~ ' must be a seed, since the loader reads its file.') }}
        {%- endif -%}
        {{- polarity_rules.text_literal(seed.root_path ~ '/' ~ seed.original_file_path) -}}
    {%- endif -%}
{%- endmacro %}
