{#- A join key, never negative, whose values lie close together. DuckDB runs an inner join on one as a
    look-up in an array, five times as fast, but only if it has statistics on the key. It has none on what
    comes out of a list or most functions, and `abs` always has some. -#}
{% macro dense(key) -%}
    abs({{ key }})
{%- endmacro %}
