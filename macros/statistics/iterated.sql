{#- A table whose query is one step of a solver, run `steps` times. The first step reads the model
    named `start`, and each later one reads the step before in its place. The view named `cached`
    is computed once for all of them. -#}
{% materialization iterated, default %}
    {%- set meta = config.get('meta') -%}
    {%- set start = ref('polarity_rules', meta.start) | string -%}
    {%- set cached = ref('polarity_rules', meta.cached) | string -%}
    {%- set target_relation = this.incorporate(type='table') -%}

    {%- set tables = [polarity_rules.scratch_table('cache', 'select * from ' ~ cached)] -%}
    {%- set step = sql | replace(cached, tables[0]) -%}
    {%- for number in range(1, meta.steps | int) -%}
        {%- set query = step | replace(start, start if loop.first else tables[-1]) -%}
        {%- do tables.append(polarity_rules.scratch_table('step_' ~ number, query)) -%}
    {%- endfor -%}

    {%- do run_query('drop table if exists ' ~ target_relation) -%}
    {%- call statement('main') -%}
        {{ create_table_as(false, target_relation, step | replace(start, tables[-1] if tables[1:] else start)) }}
    {%- endcall -%}
    {%- for table in tables -%}
        {%- do run_query('drop table ' ~ table) -%}
    {%- endfor -%}
    {%- do adapter.commit() -%}
    {{- return({'relations': [target_relation]}) -}}
{% endmaterialization %}
