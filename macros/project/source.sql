{#- The loader writes our sources beside its model, load_summary. So a model that reads one waits for
    that model, and finds the source wherever `+schema`, `+database` or `--defer` has put it.
    A unit test needs no rows for the loader. This reaches no other project's models. -#}
{% macro source(source_name, table_name) -%}
    {%- set relation = builtins.source(source_name, table_name) -%}
    {%- set is_ours = source_name in ('polarity_rules', 'polarity_public') -%}
    {%- if is_ours and target.type == 'duckdb' and model.resource_type == 'model' -%}
        {%- set loader = ref('polarity_rules', 'load_summary') -%}
        {%- if execute and project_name != 'polarity_rules' -%}
            {{- return(relation.replace_path(database=loader.database, schema=loader.schema)) -}}
        {%- endif -%}
    {%- endif -%}
    {{- return(relation) -}}
{%- endmacro %}
