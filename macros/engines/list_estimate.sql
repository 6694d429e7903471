{#- A join that changes no row, to follow a table whose lists are unnested. DuckDB takes a list for
    one row, and would then hash every token in order to look up a small table. It takes this
    single row for 200, which is a fair length for a list. -#}
{% macro list_estimate() -%}
    {{- adapter.dispatch('list_estimate', 'polarity_rules')() -}}
{%- endmacro %}

{% macro default__list_estimate() -%}
    cross join (select 1 from range(1000) as numbers (n) where n * n < 1) as estimate
{%- endmacro %}

{% macro spark__list_estimate() -%}
{%- endmacro %}
