{#- `dbt clone` clones only models, so this hook of the loader's copies the tables that it wrote.
    A target that has reviews of its own keeps them. -#}
{% macro clone_sources() -%}
    {%- if execute and flags.WHICH == 'clone' -%}
        {%- if not polarity_rules.is_stored(polarity_rules.own_relation('settings')) -%}
            {%- set original = run_query('select * from ' ~ this)[0] -%}
            {%- for name in original.stored_tables.split() %}
                create table {{ polarity_rules.own_relation(name) }} as
                select * from {{ original.stored_in }}.{{ name }} {{ 'where false' if name == 'build_stamps' }};
            {%- endfor -%}
        {%- endif -%}
    {%- endif -%}
{%- endmacro %}
