{#- A join that changes no row, but has DuckDB expect so many times as many. It takes a list for one
    row, and would then hash every token in order to look up a small table. So this follows a table
    whose lists are unnested, where 200 is a fair length. -#}
{% macro row_estimate(times=200) -%}
    {{- adapter.dispatch('row_estimate', 'polarity_rules')(times) -}}
{%- endmacro %}

{% macro default__row_estimate(times) -%}
    cross join (select 1 from range({{ 5 * times }}) as numbers (n) where n * n < 1) as estimate
{%- endmacro %}

{% macro spark__row_estimate(times) -%}
{%- endmacro %}
