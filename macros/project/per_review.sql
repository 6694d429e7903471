{#- A table whose rows each come from one review and the model. DuckDB makes it a batch of reviews at
    a time, so that memory does not grow with them. Under a pinned model the rows never change, so it
    only gains those of new reviews and loses those of removed ones. Keys only rise, and an edited
    text gets a new one.

    dbt's `incremental` cannot decide that during a run, when the loader has just seen the model. -#}
{% materialization per_review, default %}
    {%- if not polarity_rules.is_batched() -%}
        {{- return(context['materialization_table_' ~ adapter.type()]()) -}}
    {%- endif -%}
    {%- set relation, existing = this.incorporate(type='table'), load_cached_relation(this) -%}
    {%- set last = polarity_rules.last_scored_key() -%}
    {%- set filled = relation if last else make_intermediate_relation(relation) -%}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {%- set bounds = [last or 0] + polarity_rules.batch_ends(last or 0) -%}
    {%- call statement('main') -%}
        {%- if last %}
            delete from {{ filled }} where review_key not in (
                select review_key from {{ graph.nodes['model.polarity_rules.stg_reviews'].relation_name }}
            );
        {%- else %}
            drop table if exists {{ filled }};
            {{ polarity_rules.set_batch(0, 0) }}
            {{ create_table_as(false, filled, sql) }}
        {%- endif %}
        {%- for end in bounds[1:] %}
            {{ polarity_rules.set_batch(bounds[loop.index0], end) }}
            insert into {{ filled }} by name (
                {{ sql }}
            );
        {%- endfor %}
        {{ polarity_rules.swap_in(filled, existing) if not last }}
    {%- endcall -%}
    {%- do create_indexes(relation) if not last -%}
    {%- do persist_docs(relation, model) -%}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {%- do adapter.commit() -%}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{- return({'relations': [relation]}) -}}
{% endmaterialization %}

{% macro is_batched() -%}
    {{- return(
        execute and flags.WHICH in ('build', 'run') and not flags.EMPTY
        and target.type == 'duckdb' and model.resource_type == 'model'
    ) -}}
{%- endmacro %}

{#- The condition with which such a model filters its inputs. -#}
{% macro in_batch(key='review_key') -%}
    {%- if polarity_rules.is_batched() -%}
        {{ key }} > getvariable('polarity_after_key') and {{ key }} <= getvariable('polarity_last_key')
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}

{% macro set_batch(after, last) -%}
    set variable polarity_after_key = {{ after }}; set variable polarity_last_key = {{ last }};
{%- endmacro %}

{#- The last key of each batch of the reviews after a key. The var is for tests. -#}
{% macro batch_ends(after) -%}
    {%- set query -%}
        select max(review_key) from (
            select
                review_key,
                sum(len(breaks)) over (order by review_key) // {{ var('polarity_batch_tokens', 16000000) }} as batch
            from {{ graph.nodes['model.polarity_rules.stg_tokens'].relation_name }}
            where review_key > {{ after }}
        )
        group by batch
        order by batch
    {%- endset -%}
    {{- return(run_query(query).columns[0].values() | list) -}}
{%- endmacro %}

{#- The greatest key in this model's table, if the pinned model and today's SQL made all of it. -#}
{% macro last_scored_key() -%}
    {%- if flags.FULL_REFRESH or not (load_relation(this) and polarity_rules.own_setting('model_digest')) -%}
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
