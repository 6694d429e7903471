{#- Stop a run on any other engine before its first error in our SQL. -#}
{% macro check_engine(engine=target.type) -%}
    {%- if engine not in ('duckdb', 'spark') -%}
        {{- exceptions.raise_compiler_error(
            'polarity-rules runs on DuckDB and Spark, and this target is ' ~ engine ~ '. For reviews in '
            ~ 'PostgreSQL, take the package out of packages.yml, and run `polarity load postgresql://... '
            ~ '--table TABLE`, `polarity build` and `polarity export postgresql://...`.'
        ) -}}
    {%- endif -%}
{%- endmacro %}
