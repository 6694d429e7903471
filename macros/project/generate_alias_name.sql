{#- Python finds our tables by name, so another project's naming must not reach them. -#}
{% macro generate_alias_name(custom_alias_name=none, node=none) -%}
    {{ node.name if custom_alias_name is none else custom_alias_name | trim }}
{%- endmacro %}
