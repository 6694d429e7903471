{#- One of the loader's tables in this target. They are beside the model that runs the loader. -#}
{% macro own_relation(name) -%}
    {%- set loader = graph.nodes['model.polarity_rules.load_summary'] -%}
    {{- return(api.Relation.create(database=loader.database, schema=loader.schema, identifier=name)) -}}
{%- endmacro %}
