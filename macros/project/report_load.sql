{#- Print what the loader said. An exception in a Python model would come with a traceback. -#}
{% macro report_load() -%}
    {%- if execute and flags.WHICH in ('build', 'run') -%}
        {%- set summary = run_query('select * from ' ~ this)[0] -%}
        {%- if summary.error -%}
            {{ exceptions.raise_compiler_error(summary.error) }}
        {%- endif -%}
        {%- for line in summary.notes.splitlines() -%}
            {%- do log('polarity-rules: ' ~ line, info=true) -%}
        {%- endfor -%}
    {%- endif -%}
{%- endmacro %}
