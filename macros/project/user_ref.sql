{#- A model or seed that a var names: one of the root project's, or else `package.name`. -#}
{% macro user_ref(name) -%}
    {%- set package, _, own_name = name.rpartition('.') -%}
    {{- return(ref(package or project_name, own_name)) -}}
{%- endmacro %}
