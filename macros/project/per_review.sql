{#- A table whose rows each come from one review and the model. Under a pinned model they never
    change, so it gains those of new reviews and loses those of removed ones. Otherwise it is made
    afresh. Keys only rise, and an edited text gets a new one.

    dbt's `incremental` cannot decide that during a run, when the loader has just seen the model. -#}
{% materialization per_review, default %}
    {%- if not polarity_rules.last_scored_key() -%}
        {{- return(context['materialization_table_' ~ adapter.type()]()) -}}
    {%- endif -%}
    {%- call statement('main') -%}
        delete from {{ this }} where review_key not in (
            select review_key from {{ graph.nodes['model.polarity_rules.stg_reviews'].relation_name }}
        );
        insert into {{ this }} by name (
            {{ sql }}
        )
    {%- endcall -%}
    {%- do adapter.commit() -%}
    {{- return({'relations': [this.incorporate(type='table')]}) -}}
{% endmaterialization %}

{#- The condition with which such a model filters its inputs. -#}
{% macro is_unscored(key='review_key') -%}
    {%- set last = polarity_rules.last_scored_key() -%}
    {{- key ~ ' > ' ~ last if last else 'true' -}}
{%- endmacro %}

{#- The greatest key in this model's table, if the pinned model and today's SQL made all of it. -#}
{% macro last_scored_key() -%}
    {%- if not (
        execute and flags.WHICH in ('build', 'run') and not flags.FULL_REFRESH and not flags.EMPTY
        and target.type == 'duckdb' and model.resource_type == 'model' and load_relation(this)
        and polarity_rules.own_setting('model_digest')
    ) -%}
        {{- return(none) -}}
    {%- endif -%}
    {%- set inputs = polarity_rules.read_records().get(model.name, {}).get('inputs', '').split() -%}
    {%- set versions = {} -%}
    {%- for word in inputs if word != 'revision=live' -%}
        {%- set name, version = word.split('=') -%}
        {%- set node = graph.nodes.get('model.polarity_rules.' ~ name) -%}
        {%- if name in versions or node and not version.startswith(node.checksum.checksum[:6]) -%}
            {{- return(none) -}}
        {%- endif -%}
        {%- do versions.update({name: version}) -%}
    {%- endfor -%}
    {%- if versions.revision | default(0) | int >= polarity_rules.own_setting('retagged_revision') | int -%}
        {{- return(run_query('select max(review_key) from ' ~ this)[0][0]) -}}
    {%- endif -%}
{%- endmacro %}
