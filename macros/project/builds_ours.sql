{#- Whether this run builds any model of ours. `dbt retry` does not say what it selected, so it may. -#}
{% macro builds_ours() -%}
    {%- if not (execute and flags.WHICH in ('build', 'run')) -%}
        {{- return(false) -}}
    {%- endif -%}
    {{- return(not selected_resources or 'model.polarity_rules.' in selected_resources | join(' ')) -}}
{%- endmacro %}

{#- Whether a model is being built, and not only compiled or tested. Its hooks run only then. -#}
{% macro is_building() -%}
    {{- return(execute and flags.WHICH in ('build', 'run') and model.resource_type == 'model') -}}
{%- endmacro %}
