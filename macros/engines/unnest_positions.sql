{#- Select-list columns `code` and `position`, with one row for each item of a list.
    A lateral join would do on both engines, but DuckDB runs it many times slower. -#}
{% macro unnest_positions(items) -%}
    {{- adapter.dispatch('unnest_positions', 'polarity_rules')(items) -}}
{%- endmacro %}

{% macro default__unnest_positions(items) -%}
    unnest({{ items }}) as code, cast(generate_subscripts({{ items }}, 1) as int) as position
{%- endmacro %}

{#- After the keyword `struct`, Spark's parser would take a `>>` for the end of a type. -#}
{% macro spark__unnest_positions(items) -%}
    inline(transform({{ items }}, (code, i) -> named_struct('code', code, 'position', i + 1)))
    as (code, position)
{%- endmacro %}
