{#- Under a pinned model a review's rows never change, so a per-review model computes only those of
    new reviews and keeps the rest. Keys only rise, and an edited text gets a new one.

    Such a model filters its inputs with `is_unscored()`, and ends with `union_scored()`. -#}

{% macro is_unscored(key='review_key') -%}
    {%- set last = polarity_rules.last_scored_key() -%}
    {{- key ~ ' > ' ~ last if last else 'true' -}}
{%- endmacro %}

{% macro union_scored() -%}
    {%- if polarity_rules.last_scored_key() -%}
        union all
        select * from {{ this }}
        where review_key in (select review_key from {{ graph.nodes['model.polarity_rules.stg_reviews'].relation_name }})
    {%- endif -%}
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
