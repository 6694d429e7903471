{#- Alone, this project puts its public tables in the target's schema, and the rest in polarity_rules.
    `polarity train` and `evaluate` run it on a package's database, whose schema the var names.

    As a package it obeys `+schema` as the root project names schemas. Without one, each target has
    a schema of ours, so that our names clash with nobody's. sources.yml has this rule too. -#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- if project_name == 'polarity_rules' -%}
        {{ var('polarity_schema', target.schema if node.config.get('access') == 'public' else 'polarity_rules') }}
    {%- elif custom_schema_name is not none -%}
        {%- set theirs = context.get(project_name, {}).get('generate_schema_name') -%}
        {{ (theirs or dbt.generate_schema_name)(custom_schema_name, node) }}
    {%- else -%}
        {{ '' if target.schema == 'main' else target.schema ~ '_' }}polarity_rules
    {%- endif -%}
{%- endmacro %}
