{#- What each model was built from, so that a command can tell when a table is stale.

    A record's inputs are words of the form name=version: one for the model and each of its
    ancestors, and one for each revision of the sources that reached it. A view reads the sources
    as they are, which is the revision `live`. database/results.py reads the records. -#}

{% macro own_relation(name) -%}
    {{- return(api.Relation.create(
        database=target.database if target.type == 'duckdb' else none,
        schema='polarity_rules', identifier=name
    )) -}}
{%- endmacro %}

{% macro own_setting(name) -%}
    {%- set query = 'select value from ' ~ polarity_rules.own_relation('settings') ~ ' where name = ' -%}
    {{- return(run_query(query ~ polarity_rules.text_literal(name)).columns[0].values() | first | default) -}}
{%- endmacro %}

{#- The selected models that get a record: ours, and those of another project that ours read. -#}
{% macro recorded_models() -%}
    {%- set found = [] -%}
    {%- if execute and flags.WHICH in ('build', 'run') -%}
        {%- set gatherer = graph.nodes.get('model.polarity_rules.source_reviews') -%}
        {%- for id in selected_resources if id.startswith('model.') -%}
            {%- if id.startswith('model.polarity_rules.') or gatherer and id in gatherer.depends_on.nodes -%}
                {%- do found.append(id) -%}
            {%- endif -%}
        {%- endfor -%}
    {%- endif -%}
    {{- return(found) -}}
{%- endmacro %}

{% macro record_name(id) -%}
    {{- return(id.removeprefix('model.').removeprefix('polarity_rules.')) -}}
{%- endmacro %}

{% macro read_records() -%}
    {%- set records = {} -%}
    {%- for row in run_query('select * from ' ~ polarity_rules.own_relation('build_records')) -%}
        {%- do records.update({row.model: dict(row.items())}) -%}
    {%- endfor -%}
    {{- return(records) -}}
{%- endmacro %}

{% macro write_records(records) -%}
    {%- set statement -%}
        insert {{ 'overwrite' if target.type == 'spark' else 'into' }}
        {{ polarity_rules.own_relation('build_records') }}
        select * from (values ('', '', '', false)
            {%- for name, record in records.items() %},
                ('{{ name }}', '{{ record.inputs }}', {{ polarity_rules.text_literal(record.variables) }},
                {{ record.is_finished }})
            {%- endfor %}
        ) as records (model, inputs, variables, is_finished)
        where model != ''
    {%- endset -%}
    {%- if target.type != 'spark' -%}
        {%- do run_query('delete from ' ~ polarity_rules.own_relation('build_records')) -%}
    {%- endif -%}
    {%- do run_query(statement) -%}
{%- endmacro %}

{#- A run that is killed leaves its records unfinished, and the next one drops those. -#}
{% macro open_records() -%}
    {%- set selected = polarity_rules.recorded_models() -%}
    {%- if selected -%}
        {%- do run_query('create schema if not exists polarity_rules') -%}
        {%- do run_query(
            'create table if not exists ' ~ polarity_rules.own_relation('build_records')
            ~ ' (model string, inputs string, variables string, is_finished boolean)'
        ) -%}
        {%- set records = {} -%}
        {%- for name, record in polarity_rules.read_records().items() if record.is_finished -%}
            {%- set is_selected = 'model.polarity_rules.' ~ name in selected -%}
            {%- do records.update({name: dict(record, is_finished=not is_selected)}) -%}
        {%- endfor -%}
        {%- do polarity_rules.write_records(records) -%}
    {%- endif -%}
{%- endmacro %}

{% macro close_records(results) -%}
    {%- set selected = polarity_rules.recorded_models() -%}
    {%- if selected -%}
        {%- set records = polarity_rules.read_records() -%}
        {%- for record in records.values() -%}
            {%- do record.update(is_finished=true) -%}
        {%- endfor -%}
        {%- set variables = tojson(polarity_rules.changed_vars()) -%}
        {%- set known = {} -%}
        {#- Results come in the order in which they finished, so parents come first. -#}
        {%- for result in results if result.status == 'success' and result.node.unique_id in selected -%}
            {%- set node = graph.nodes[result.node.unique_id] -%}
            {%- set name = polarity_rules.record_name(node.unique_id) -%}
            {%- if node.package_name != 'polarity_rules' -%}
                {%- set inputs = name ~ '=' ~ invocation_id[:8] -%}
            {%- else -%}
                {#- The compiled code holds the value of each var that matters to the model. -#}
                {%- set code = result.node.compiled_code | replace('"' ~ node.database ~ '".', '') -%}
                {%- set version = node.checksum.checksum[:6] ~ local_md5(code)[:6] -%}
                {%- set inputs = name ~ '=' ~ version ~ ' ' ~ polarity_rules.inputs_of(node, records, code) -%}
                {%- if node.config.materialized != 'view' and 'revision=live' in inputs -%}
                    {%- do known.update(revision=known.revision or polarity_rules.own_setting('revision')) -%}
                    {%- set inputs = inputs.replace('revision=live', 'revision=' ~ known.revision) -%}
                {%- endif -%}
            {%- endif -%}
            {%- do records.update({name: dict(
                inputs=inputs.split() | unique | join(' '), variables=variables, is_finished=true
            )}) -%}
        {%- endfor -%}
        {%- do polarity_rules.write_records(records) -%}
    {%- endif -%}
{%- endmacro %}

{#- The loader's models act through the revision, so they are looked through, as ephemeral ones are.
    A parent on a branch that was not compiled is no input. -#}
{% macro inputs_of(node, records, code) -%}
    {%- for id in node.depends_on.nodes -%}
        {%- set name = id.removeprefix('model.').removeprefix('polarity_rules.') -%}
        {%- if id.startswith('source.') -%}
            revision=live
        {%- elif not id.startswith('model.') -%}
        {%- elif graph.nodes[id].config.materialized == 'ephemeral' or 'loader' in graph.nodes[id].tags -%}
            {{ polarity_rules.inputs_of(graph.nodes[id], records, code) }}
        {%- elif id.startswith('model.polarity_rules.') and name not in code -%}
        {%- elif name in records -%}
            {{ records[name].inputs }}
        {%- elif id.startswith('model.polarity_rules.') -%}
            {{ name }}=unknown
        {%- endif -%}
        {{- ' ' -}}
    {%- endfor -%}
{%- endmacro %}

{#- Those of the vars in dbt_project.yml that have another value in this run. -#}
{% macro changed_vars() -%}
    {%- set changed = {} -%}
    {%- for name, default in graph.nodes['model.polarity_rules.stg_reviews'].config.meta.items() -%}
        {%- do changed.update({name: var(name)} if var(name) != default else {}) -%}
    {%- endfor -%}
    {{- return(changed) -}}
{%- endmacro %}
