{#- Nothing is learned from fewer different texts than this, so a saved model gives away none. -#}
{% macro min_texts() -%}
    3
{%- endmacro %}
