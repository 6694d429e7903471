{#- The hooks of an incremental model whose rows each come from one review and the model.

    DuckDB makes it a batch of reviews at a time, so that memory does not grow with them: dbt's own
    statement does the first batch, and the post-hook the rest. Under a pinned model the rows never
    change, so the table only gains those of new reviews and loses those of removed ones. Keys only
    rise, and an edited text gets a new one. -#}

{#- The condition with which such a model filters its inputs. -#}
{% macro in_batch(key='review_key') -%}
    {%- if polarity_rules.is_batched() -%}
        {{ key }} > getvariable('polarity_after_key') and {{ key }} <= getvariable('polarity_last_key')
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}

{#- The end of such a model's query. Rows that are stored in order take far less room. -#}
{% macro in_order(columns='review_key, position') -%}
    {{- 'order by ' ~ columns if polarity_rules.is_batched() -}}
{%- endmacro %}

{% macro is_batched() -%}
    {{- return(polarity_rules.is_building() and target.type == 'duckdb') -}}
{%- endmacro %}

{#- The pre-hook. It keeps the rows that still hold, or else starts the table afresh. -#}
{% macro first_batch() -%}
    {%- set reviews = polarity_rules.source('polarity_public', 'reviews') -%}
    {%- set tokens = polarity_rules.source('polarity_rules', 'review_tokens') -%}
    {%- if polarity_rules.is_batched() -%}
        set variable polarity_after_key = 0; set variable polarity_last_key = 0;
        {%- if is_incremental() and polarity_rules.rows_still_hold() %}
            delete from {{ this }} where review_key not in (select review_key from {{ reviews }});
            set variable polarity_last_key = (select coalesce(max(review_key), 0) from {{ this }});
        {%- elif is_incremental() %}
            drop table {{ this }};
            {%- do run_query('set variable polarity_after_key = 0; set variable polarity_last_key = 0') %}
            {{ create_table_as(false, this, model.compiled_code) }}
            {%- for index in config.get('indexes', []) %}
                {{ get_create_index_sql(this, index) }};
            {%- endfor %}
        {%- endif %}
        {{ polarity_rules.next_batch(tokens) }}
    {%- endif -%}
{%- endmacro %}

{#- The post-hook. -#}
{% macro other_batches() -%}
    {%- set tokens = polarity_rules.source('polarity_rules', 'review_tokens') -%}
    {%- if polarity_rules.is_batched() -%}
        {%- for _ in range(run_query("select len(getvariable('polarity_batch_ends')) - 1")[0][0] | int) %}
            {{ polarity_rules.next_batch() }}
            insert into {{ this }} by name (
                {{ model.compiled_code }}
            );
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}

{#- Move on by one batch. Given the tokens, first divide the reviews that are left. The var is for tests. -#}
{% macro next_batch(tokens=none) -%}
    set variable polarity_after_key = getvariable('polarity_last_key');
    {%- if tokens %}
        set variable polarity_batch_ends = (
            select coalesce(list(last_key order by last_key), []) from (
                select max(review_key) as last_key from (
                    select
                        review_key,
                        sum(len(breaks)) over (order by review_key)
                        // {{ var('polarity_batch_tokens', 16000000) }} as batch
                    from {{ tokens }}
                    where review_key > getvariable('polarity_after_key')
                )
                group by batch
            )
        );
    {%- else %}
        set variable polarity_batch_ends = getvariable('polarity_batch_ends')[2:];
    {%- endif %}
    set variable polarity_last_key = coalesce(getvariable('polarity_batch_ends')[1], 0);
{%- endmacro %}

{#- Whether the model that is pinned now, and today's code and vars, made all of this table. -#}
{% macro rows_still_hold() -%}
    {%- set settings = polarity_rules.own_relation('settings') -%}
    {%- set query -%}
        select count(*) from {{ polarity_rules.own_relation('build_stamps') }}
        where model = '{{ model.name }}' and project is not null
            and revision >= (select cast(value as int) from {{ settings }} where name = 'retagged_revision')
            and 'model_digest' in (select name from {{ settings }})
    {%- endset -%}
    {{- return(polarity_rules.keeps_stamps() and run_query(query)[0][0] > 0) -}}
{%- endmacro %}
