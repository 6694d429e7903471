{#- Have Spark write a model's rows to a folder, for `polarity build --keep-in-spark`. -#}
{% macro write_parquet(name, folder) -%}
    {%- do run_query(
        'insert overwrite directory ' ~ polarity_rules.text_literal(folder) ~ ' using parquet '
        ~ 'select * from ' ~ graph.nodes['model.polarity_rules.' ~ name].relation_name
    ) -%}
{%- endmacro %}
