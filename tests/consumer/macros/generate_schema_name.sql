{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ 'shop' if target.schema == 'main' else target.schema }}{{ '_' ~ custom_schema_name if custom_schema_name }}
{%- endmacro %}
