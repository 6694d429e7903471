{#- Public tables go in the default schema. Inside another project, all go in our own. -#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- if project_name == 'polarity_rules' and node.config.get('access') == 'public' -%}
        {{ var('polarity_public_schema', target.schema) }}
    {%- else -%}
        polarity_rules
    {%- endif -%}
{%- endmacro %}
