{#- A model that reads a source waits for the model in which the loader writes them. The ref is made
    only while parsing, so unit tests need no rows for it. This reaches no other project's models. -#}
{% macro source(source_name, table_name) -%}
    {%- set is_ours = source_name in ('polarity_rules', 'polarity_public') -%}
    {%- if is_ours and not execute and target.type == 'duckdb' and model.resource_type == 'model' -%}
        {%- do ref('polarity_rules', 'load_summary') -%}
    {%- endif -%}
    {{- return(builtins.source(source_name, table_name)) -}}
{%- endmacro %}
