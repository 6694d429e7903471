{#- Stop a model, saying what to run, unless the loader has been here for this kind of project. -#}
{% macro require_sources() -%}
    {{- adapter.dispatch('require_sources', 'polarity_rules')() if execute -}}
{%- endmacro %}

{% macro default__require_sources() -%}
    {%- set is_package = project_name != 'polarity_rules' -%}
    {%- set loaded_as_package = adapter.get_relation(target.database, 'polarity_rules', 'reviews') is not none -%}
    {%- set database = ' --db ' ~ target.path ~ (' --as-package' if is_package else '') -%}
    {%- if adapter.get_relation(target.database, 'polarity_rules', 'settings') is none -%}
        {%- set problem = 'No reviews are loaded. Run `polarity load FILE' ~ database ~ '` first.' -%}
    {%- elif is_package and not loaded_as_package -%}
        {%- set problem = 'The reviews were not loaded as a package. Run `polarity load' ~ database ~ '`.' -%}
    {%- elif loaded_as_package and not is_package -%}
        {%- set problem = target.path ~ ' was loaded as a package. Run dbt in the project that owns it.' -%}
    {%- endif -%}
    {%- if problem -%}
        {{ exceptions.raise_compiler_error(problem) }}
    {%- endif -%}
{%- endmacro %}

{#- attach_sources has checked already. -#}
{% macro spark__require_sources() -%}
{%- endmacro %}
