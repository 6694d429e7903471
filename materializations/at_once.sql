{#- dbt-duckdb's own table and view, in one statement where they take six. For a small build those
    round trips are a third of dbt's time. Only the dbt that `polarity` starts sees this folder. -#}

{% materialization table, adapter='duckdb' %}
    {{ return(polarity_rules.replace_relation_at_once('table') or dbt.materialization_table_duckdb()) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
    {{ return(polarity_rules.replace_relation_at_once('view') or dbt.materialization_view_duckdb()) }}
{% endmaterialization %}

{% macro replace_relation_at_once(kind) -%}
    {%- if not (pre_hooks or post_hooks or config.get('indexes') or config.get('grants')) -%}
        {%- set relation, existing = this.incorporate(type=kind), load_cached_relation(this) -%}
        {#- The old table stays until the new one is made, which may read it. -#}
        {%- set made = relation.replace_path(identifier=this.identifier ~ '__dbt_tmp') if existing else relation -%}
        {%- call statement('main') -%}
            {{ create_table_as(false, made, compiled_code) if kind == 'table' else create_view_as(made, compiled_code) }}
            {{ polarity_rules.swap_in(made, existing) if existing }}
        {%- endcall -%}
        {%- do persist_docs(relation, model) -%}
        {%- do adapter.commit() -%}
        {{- return({'relations': [relation]}) -}}
    {%- endif -%}
{%- endmacro %}
