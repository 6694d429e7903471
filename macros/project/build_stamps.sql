{#- Each table is stamped with what it was built from: the revision of the sources, a digest of this
    project, and the vars. database/stamps.py reads the stamps to tell which tables are stale. -#}

{#- Before a run: a table that other code or other vars made is no longer known to be right. -#}
{% macro open_stamps() -%}
    {%- if polarity_rules.keeps_stamps() -%}
        {%- do run_query(
            'update ' ~ polarity_rules.own_relation('build_stamps') ~ ' set project = null'
            ~ ' where project != (' ~ polarity_rules.project_digest() ~ ')'
            ~ ' or variables != ' ~ polarity_rules.changed_vars()
        ) -%}
    {%- endif -%}
{%- endmacro %}

{#- After a run: stamp what it built. A table that was made from a stale one is stale too. -#}
{% macro close_stamps(results) -%}
    {%- if polarity_rules.keeps_stamps() -%}
        {%- set table = polarity_rules.own_relation('build_stamps') -%}
        {%- set now = run_query(
            'select cast(value as int) as revision, (' ~ polarity_rules.project_digest() ~ ') as project'
            ~ ' from ' ~ polarity_rules.own_relation('settings') ~ " where name = 'revision'"
        )[0] -%}
        {%- set stale, current = {}, [] -%}
        {%- for stamp in run_query('select * from ' ~ table) -%}
            {%- if stamp.revision == now.revision and stamp.project == now.project -%}
                {%- do current.append(stamp.model) -%}
            {%- else -%}
                {%- do stale.update({stamp.model: stamp.revision}) -%}
            {%- endif -%}
        {%- endfor -%}
        {%- set rows, variables = [], polarity_rules.changed_vars() -%}
        {#- Results come in the order in which they finished, so parents come first. -#}
        {%- for result in results if result.status == 'success' and polarity_rules.is_stamped(result.node) -%}
            {%- set node = graph.nodes[result.node.unique_id] -%}
            {%- set revisions = [-1] if flags.EMPTY else [] -%}
            {%- for parent in polarity_rules.tables_behind(node, result.node.compiled_code) if parent not in current -%}
                {%- do revisions.append(stale.get(parent, now.revision)) -%}
            {%- endfor -%}
            {%- if revisions -%}
                {%- do stale.update({node.name: revisions | min}) -%}
                {%- do current.remove(node.name) if node.name in current -%}
            {%- elif node.name not in current -%}
                {%- do current.append(node.name) -%}
            {%- endif -%}
            {%- do rows.append('(' ~ [
                "'" ~ node.name ~ "'", polarity_rules.text_literal(node.schema),
                revisions | min if revisions else now.revision,
                'null' if revisions else "'" ~ now.project ~ "'", variables,
            ] | join(', ') ~ ')') -%}
        {%- endfor -%}
        {%- if rows -%}
            {%- do run_query(
                'merge into ' ~ table ~ ' using (values ' ~ rows | join(', ') ~ ') as built (model)'
                ~ ' using (model) when matched then update when not matched then insert'
            ) -%}
            {%- do polarity_rules.drop_retired(table) if -1 in stale.values() -%}
        {%- endif -%}
    {%- endif -%}
{%- endmacro %}

{#- Drop what an earlier release built and this one does not, since it holds the reviews' words. -#}
{% macro drop_retired(table) -%}
    {%- for stamp in run_query('select model, schema_name from ' ~ table ~ ' where revision = -1') -%}
        {%- set node = graph.nodes.get('model.polarity_rules.' ~ stamp.model) -%}
        {%- if not node or node.config.materialized == 'ephemeral' -%}
            {%- set relation = adapter.get_relation(table.database, stamp.schema_name, stamp.model) -%}
            {%- do adapter.drop_relation(relation) if relation -%}
            {%- do run_query('delete from ' ~ table ~ " where model = '" ~ stamp.model ~ "'") -%}
        {%- endif -%}
    {%- endfor -%}
{%- endmacro %}

{#- Spark's tables are stamped when they are copied back. A deferred run may have no sources. -#}
{% macro keeps_stamps() -%}
    {{- return(
        polarity_rules.builds_ours() and target.type == 'duckdb'
        and polarity_rules.is_stored(polarity_rules.own_relation('build_stamps'))
    ) -}}
{%- endmacro %}

{% macro is_stamped(node) -%}
    {{- return(node.resource_type == 'model' and node.package_name == 'polarity_rules') -}}
{%- endmacro %}

{#- The tables of ours that a model reads, through any views. The loader's act through the revision,
    and a parent on a branch that was not compiled is not read. -#}
{% macro tables_behind(node, code) -%}
    {%- set tables, queue = [], [] -%}
    {%- for id in node.depends_on.nodes if id.rpartition('.')[2] in code -%}
        {%- do queue.append(id) -%}
    {%- endfor -%}
    {%- for id in queue if id.startswith('model.polarity_rules.') and 'loader' not in graph.nodes[id].tags -%}
        {%- set parent = graph.nodes[id] -%}
        {%- if parent.config.materialized in ('view', 'ephemeral') -%}
            {%- do queue.extend(parent.depends_on.nodes | reject('in', queue) | list) -%}
        {%- else -%}
            {%- do tables.append(parent.name) -%}
        {%- endif -%}
    {%- endfor -%}
    {{- return(tables) -}}
{%- endmacro %}

{#- A query for the digest that project/layout.py also computes. Jinja can read no files. -#}
{% macro project_digest() -%}
    {%- set root = graph.nodes['seed.polarity_rules.masks'].root_path -%}
    select sha256(string_agg(line, ',' order by line)) from (
        select parse_filename(filename) || sha256(replace(content, chr(13), '')) as line
        from read_text([
            {%- for files in ('dbt_project.yml', 'macros/**/*.sql', 'models/**/*.sql', 'models/**/*.py', 'seeds/*.csv') %}
                {{ polarity_rules.text_literal(modules.re.sub('([\\[*?])', '[\\1]', root) ~ '/' ~ files) }},
            {%- endfor %}
        ])
    )
{%- endmacro %}

{#- Those of the vars in dbt_project.yml that have another value in this run, as JSON in a SQL string. -#}
{% macro changed_vars() -%}
    {%- set changed = {} -%}
    {%- for name, default in graph.nodes['model.polarity_rules.stg_reviews'].config.meta.items() -%}
        {%- do changed.update({name: var(name)} if var(name) != default else {}) -%}
    {%- endfor -%}
    {{- return(polarity_rules.text_literal(tojson(changed, sort_keys=true))) -}}
{%- endmacro %}
