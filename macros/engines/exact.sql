{#- A number that adds up the same in any order, and so on any engine and thread count. -#}
{% macro exact(number) -%}
    {{- adapter.dispatch('exact', 'polarity_rules')(number) -}}
{%- endmacro %}

{% macro default__exact(number) -%}
    cast({{ number }} as decimal(18, 6))
{%- endmacro %}

{#- DuckDB's cast rounds the scaled number, and Spark's the printed digits. -#}
{% macro spark__exact(number) -%}
    cast(round(cast({{ number }} as double) * 1e6) / 1e6 as decimal(18, 6))
{%- endmacro %}
